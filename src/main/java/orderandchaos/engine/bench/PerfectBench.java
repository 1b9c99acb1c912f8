package orderandchaos.engine.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.player.Perfect;
import orderandchaos.engine.player.Perfect.Choice;
import orderandchaos.engine.player.ScoringPlayer;
import orderandchaos.engine.player.SolvingPlayer;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.engine.solver.Weights;
import orderandchaos.rules.Board;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;

/** Checks what the perfect level claims: a proof behind each move as Order, and stubborn defence as Chaos. */
final class PerfectBench {
    /** The medium level's judgement without its errors. */
    private static final ScoringPlayer PLAIN_SCORE = new ScoringPlayer(1e-6, 1e6);

    /** Chaos's later moves are reported together. */
    private static final int LATE_STONES = 13;

    private final Weights weights = Weights.bundled();
    private final Book book = Book.bundled();
    private final BenchOutput report;

    PerfectBench(BenchOutput report) {
        this.report = report;
    }

    void asChaos(Contestant medium, int games) {
        Map<Integer, Share> proven = new TreeMap<>();
        Contestant resisting = new Contestant("perfect", (board, seed) -> {
            Choice choice = choose(board, seed);
            proven.merge(
                    Math.min(board.stones(), LATE_STONES),
                    Share.NONE.and(choice.winner().isPresent()),
                    Share::plus);
            return choice.move();
        });
        Contestant plain = new Contestant("plain score", (board, seed) -> {
            SolvingPlayer.Choice choice = SolvingPlayer.PERFECT.choose(
                    new Solver(weights, Bench.TABLE_BYTES), book, board, new SplittableRandom(seed));
            return choice.winner().equals(Optional.of(Side.CHAOS))
                    ? choice.move()
                    : PLAIN_SCORE.choose(board, new SplittableRandom(seed));
        });
        report.heading("Perfect as Chaos: games won against medium, by how it moves until it has a proven win");
        report.row("%-18s%s", "hardest problem", resisting.winsAs(Side.CHAOS, medium, games, report));
        report.row("%-18s%s", "plain score", plain.winsAs(Side.CHAOS, medium, games, report));
        report.heading("Perfect as Chaos: moves at which it had proven the winner");
        proven.forEach((stones, share) ->
                report.row("%2d%-16s%s", stones, stones < LATE_STONES ? " stones" : "+ stones", share));
    }

    /** Follows each of Order's first moves through every sequence of that many replies, symmetric boards once. */
    void asOrder(int chaosMoves) {
        report.heading("Perfect as Order: a proof for its answer to every reply");
        List<Board> toReply = SolvingPlayer.OPENINGS.stream()
                .map(opening -> Symmetry.canonical(Board.EMPTY.play(opening)))
                .distinct()
                .toList();
        for (int reply = 1; reply <= chaosMoves; reply++) {
            List<Board> boards = toReply.stream()
                    .flatMap(board -> board.legalMoves().stream().map(board::play))
                    .filter(board -> !board.outcome().isOver())
                    .map(Symmetry::canonical)
                    .distinct()
                    .toList();
            toReply = answer(boards, reply, reply == chaosMoves);
        }
    }

    /** Returns the boards after Order's answers. The last round needs only the proof, not a choice among wins. */
    private List<Board> answer(List<Board> boards, int reply, boolean last) {
        List<Board> answered = new ArrayList<>();
        int done = 0;
        int proven = 0;
        long mostNodes = 0;
        for (Board board : boards) {
            Solver solver = new Solver(weights, Bench.TABLE_BYTES);
            Optional<Side> winner;
            if (last) {
                winner = book.find(board)
                        .map(Book.Entry::winner)
                        .or(() -> solver.solve(board, SolvingPlayer.PERFECT.nodes())
                                .map(Proof::winner));
            } else {
                Choice choice = Perfect.choose(solver, book, board, new SplittableRandom(done));
                winner = choice.winner();
                answered.add(board.play(choice.move()));
            }
            if (winner.equals(Optional.of(Side.ORDER))) {
                proven++;
            } else {
                report.fault("no proof in " + board);
            }
            mostNodes = Math.max(mostNodes, solver.nodes());
            report.progress("boards after reply " + reply, ++done, boards.size());
        }
        report.row("reply %d: %d of %d boards proven, in at most %d nodes", reply, proven, boards.size(), mostNodes);
        return answered;
    }

    private Choice choose(Board board, long seed) {
        return Perfect.choose(new Solver(weights, Bench.TABLE_BYTES), book, board, new SplittableRandom(seed));
    }
}
