package orderandchaos.engine.review;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import orderandchaos.engine.distance.Distance;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** The positions of a game while they are being proven. Each proof is passed on to the neighbours that it settles. */
final class Findings {
    private final List<Move> moves;

    /** Indexed by the number of stones. */
    private final List<Finding> findings = new ArrayList<>();

    Findings(List<Move> moves) {
        this.moves = moves;
        for (int stones = 0; stones <= moves.size(); stones++) {
            findings.add(Finding.unknown(Board.after(moves.subList(0, stones))));
        }
    }

    Finding at(int stones) {
        return findings.get(stones);
    }

    Board board(int stones) {
        return findings.get(stones).board();
    }

    /** Whether a search could add to the review: the winner is unknown, or a mistake lacks its better move. */
    boolean isOpen(int stones) {
        Finding finding = findings.get(stones);
        return finding.winner().isEmpty()
                || (stones < moves.size()
                        && step(stones).isMistake()
                        && finding.win().isEmpty());
    }

    int open() {
        return (int) IntStream.rangeClosed(0, moves.size()).filter(this::isOpen).count();
    }

    void prove(int stones, Side winner, Optional<Move> win) {
        Finding known = findings.get(stones);
        if (known.winner().isPresent() && (known.win().isPresent() || win.isEmpty())) {
            return;
        }
        Board board = known.board();
        findings.set(stones, Finding.wonBy(winner, board, win));
        // Whoever has moved into a win had one before the move.
        if (stones > 0 && winner != board.mover()) {
            prove(stones - 1, winner, Optional.of(moves.get(stones - 1)));
        }
        // A lost position stays lost whatever is played, and a winning move keeps its win.
        if (stones < moves.size() && (winner != board.mover() || win.equals(Optional.of(moves.get(stones))))) {
            prove(stones + 1, winner, Optional.empty());
        }
    }

    void measure(int stones, Distance distance, Optional<Move> best) {
        Finding known = findings.get(stones);
        findings.set(stones, new Finding(known.board(), known.winner(), known.win(), distance, best));
    }

    Review review() {
        return new Review(IntStream.range(0, moves.size()).mapToObj(this::step).toList());
    }

    private Step step(int stones) {
        return new Step(findings.get(stones), moves.get(stones), findings.get(stones + 1));
    }
}
