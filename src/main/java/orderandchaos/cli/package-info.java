/** The process: its subcommands, its settings, and the wiring of the bot. */
@NullMarked
package orderandchaos.cli;

import org.jspecify.annotations.NullMarked;
