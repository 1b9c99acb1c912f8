package orderandchaos.engine.solver;

import java.util.Optional;
import java.util.OptionalInt;
import orderandchaos.rules.Move;

/**
 * Whether Order can force a five within a number of his own moves.
 *
 * @param five the most moves that the proof of his five takes; empty if Chaos holds out
 * @param move the move that makes that five for Order or prevents it for Chaos, if the mover has one
 */
public record DistanceProof(OptionalInt five, Optional<Move> move) {}
