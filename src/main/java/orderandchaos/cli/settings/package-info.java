/** What an owner can set, and how it is read from flags, variables and files. */
@NullMarked
package orderandchaos.cli.settings;

import org.jspecify.annotations.NullMarked;
