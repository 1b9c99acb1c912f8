/** The entry point and its subcommands. */
@NullMarked
package orderandchaos.cli;

import org.jspecify.annotations.NullMarked;
