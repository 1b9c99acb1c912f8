package orderandchaos.engine.solver;

import java.util.Optional;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * A proven result.
 *
 * @param move a move that wins for the mover, if there is one and it was asked for
 * @param length if Order wins, the most moves of both sides that this proof takes to a five, not counting Chaos's
 *     moves on dead cells. A shorter proof may exist
 * @param size how many positions this proof has: a measure of how hard the win is to see
 */
public record Proof(Side winner, Optional<Move> move, int length, int size) {}
