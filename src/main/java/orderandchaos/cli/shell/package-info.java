/** What every subcommand reads from and writes to. */
@NullMarked
package orderandchaos.cli.shell;

import org.jspecify.annotations.NullMarked;
