/** The entry point, the subcommands and the terminal game. */
@NullMarked
package orderandchaos.cli;

import org.jspecify.annotations.NullMarked;
