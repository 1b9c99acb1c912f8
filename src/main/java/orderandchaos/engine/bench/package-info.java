/** The benchmark: how fast the solver is, and how well and how quickly each level plays. */
@NullMarked
package orderandchaos.engine.bench;

import org.jspecify.annotations.NullMarked;
