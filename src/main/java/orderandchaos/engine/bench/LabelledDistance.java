package orderandchaos.engine.bench;

import java.util.List;
import orderandchaos.engine.distance.BestMoves;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;

/** A board that Order wins, with its distance and all the mover's best moves, as an independent solver found them. */
record LabelledDistance(Board board, int distance, List<Move> bestMoves) {
    /** 300 boards of 6 to 28 stones, with distances from 1 to 7. */
    static List<LabelledDistance> all() {
        return LabelledBoard.fields("distances.txt").stream()
                .map(fields -> new LabelledDistance(
                        Notation.board(fields.get(0)),
                        Integer.parseInt(fields.get(1)),
                        LabelledBoard.moves(fields.get(2))))
                .toList();
    }

    boolean matches(BestMoves best) {
        return best.distance().equals(Distance.exactly(distance))
                && best.moves().equals(bestMoves);
    }
}
