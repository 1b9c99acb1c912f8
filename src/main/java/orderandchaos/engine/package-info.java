/** The computer player and the exact solver behind it: seeded, budgeted and safe to share between threads. */
@NullMarked
package orderandchaos.engine;

import org.jspecify.annotations.NullMarked;
