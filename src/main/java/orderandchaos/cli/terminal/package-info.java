/** The game and its review in a terminal. */
@NullMarked
package orderandchaos.cli.terminal;

import org.jspecify.annotations.NullMarked;
