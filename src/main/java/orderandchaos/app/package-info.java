/** The running bot: its assembly, chores and status. */
@NullMarked
package orderandchaos.app;

import org.jspecify.annotations.NullMarked;
