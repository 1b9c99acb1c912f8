/** Commands, controls and views: the only code that uses JDA. */
@NullMarked
package orderandchaos.discord;

import org.jspecify.annotations.NullMarked;
