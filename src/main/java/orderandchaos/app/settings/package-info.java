/** Reads settings from flags, the environment and the settings file. */
@NullMarked
package orderandchaos.app.settings;

import org.jspecify.annotations.NullMarked;
