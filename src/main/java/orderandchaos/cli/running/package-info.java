/** The running bot: the wiring of its features, its chores, and its status port. */
@NullMarked
package orderandchaos.cli.running;

import org.jspecify.annotations.NullMarked;
