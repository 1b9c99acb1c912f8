/** The exact solver. Its classes reuse their memory, so each search has its own and uses them from one thread. */
@NullMarked
package orderandchaos.engine.solver;

import org.jspecify.annotations.NullMarked;
