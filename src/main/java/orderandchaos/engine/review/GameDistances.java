package orderandchaos.engine.review;

import java.util.List;
import java.util.Optional;
import orderandchaos.engine.distance.DistanceSolver;
import orderandchaos.engine.distance.SharedBudget;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** Measures the distances of a game's positions, in rounds that allow each ever more nodes and skip more of the opening. */
final class GameDistances {
    private record Round(long nodes, int fromStones) {}

    /** No budget reaches the distance of a well-played opening, so it gets enough to show a blunder and no more. */
    private static final List<Round> ROUNDS =
            List.of(new Round(3_000, 0), new Round(20_000, 5), new Round(100_000, 8), new Round(1_000_000, 10));

    private static final long NODES_FOR_A_BETTER_MOVE = 20_000;

    private final Findings findings;
    private final List<Move> moves;
    private final DistanceSolver distances;

    GameDistances(Findings findings, List<Move> moves, DistanceSolver distances) {
        this.findings = findings;
        this.moves = moves;
        this.distances = distances;
    }

    /** The review of the findings, with as much of each distance as that many nodes prove. */
    Review review(long nodes) {
        SharedBudget budget = new SharedBudget(distances, nodes);
        shareWinners();
        for (Round round : ROUNDS) {
            for (int stones = moves.size(); stones >= round.fromStones(); stones--) {
                distances.narrow(findings.board(stones), Math.min(round.nodes(), budget.left()));
                linkAll();
            }
        }
        shareWinners();
        for (Step step : measured().steps()) {
            if (step.mark().isFault()) {
                distances.findBest(step.before().board(), NODES_FOR_A_BETTER_MOVE);
            }
        }
        return measured();
    }

    /** Either search may prove a winner that the other did not. */
    private void shareWinners() {
        for (int stones = 0; stones <= moves.size(); stones++) {
            Board board = findings.board(stones);
            Optional<Side> winner = distances.known(board).winner();
            if (winner.isPresent()) {
                findings.prove(
                        stones, winner.get(), distances.bestKnown(board).filter(move -> winner.get() == board.mover()));
            }
        }
        for (int stones = 0; stones <= moves.size(); stones++) {
            Finding finding = findings.at(stones);
            finding.winner().ifPresent(winner -> distances.learnWinner(finding.board(), winner, finding.win()));
        }
        linkAll();
    }

    private void linkAll() {
        for (int stones = moves.size() - 1; stones >= 0; stones--) {
            distances.link(findings.board(stones), moves.get(stones));
        }
        for (int stones = 0; stones < moves.size(); stones++) {
            distances.link(findings.board(stones), moves.get(stones));
        }
    }

    private Review measured() {
        for (int stones = 0; stones <= moves.size(); stones++) {
            Board board = findings.board(stones);
            findings.measure(stones, distances.known(board), distances.bestKnown(board));
        }
        return findings.review();
    }
}
