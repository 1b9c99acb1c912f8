package orderandchaos.engine.bench;

import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** Checks that the perfect level cannot be beaten from memory: Order plays a fixed line, whatever Chaos answers. */
record RoteBench(Contestant perfect, BenchOutput report) {
    /** Wins most games against a Chaos who does not vary his opening. */
    static final List<Move> KNOWN_LINE = Notation.game("d5X d4X d2X e3O c3O c4O e2O b5O a6O");

    private static final int LINES = 10;

    /** Replays the known line, and lines by which this player beat it, that many times each. */
    void run(Contestant order, int replays) {
        report.heading("Perfect as Chaos: games lost to a fixed line");
        report.row("%-30s%s", wins(KNOWN_LINE, replays), Notation.write(KNOWN_LINE));
        Share all = Share.NONE;
        SplittableRandom seeds = new SplittableRandom(0);
        for (int found = 0; found < Math.min(LINES, replays); ) {
            List<Move> game = order.game(perfect, seeds.nextLong());
            if (Board.after(game).outcome() == Outcome.FIVE) {
                List<Move> line = IntStream.range(0, game.size())
                        .filter(stones -> Side.toMoveAfter(stones) == Side.ORDER)
                        .mapToObj(game::get)
                        .toList();
                Share wins = wins(line, replays);
                report.row("%-30s%s", wins, Notation.write(line));
                all = all.plus(wins);
                found++;
            }
        }
        report.row("%-30s%s", all, "all the replayed wins");
    }

    /** A replay fails when the line runs out or needs a cell that is taken. */
    Share wins(List<Move> line, int replays) {
        Share wins = Share.NONE;
        SplittableRandom seeds = new SplittableRandom(1);
        for (int replay = 0; replay < replays; replay++) {
            Board board = Board.EMPTY;
            for (Move move : line) {
                if (board.outcome().isOver() || !board.isEmpty(move.cell())) {
                    break;
                }
                board = board.play(move);
                board = board.outcome().isOver()
                        ? board
                        : board.play(perfect.play().apply(board, seeds.nextLong()));
            }
            wins = wins.and(board.outcome() == Outcome.FIVE);
            report.progress("replays", replay + 1, replays);
        }
        return wins;
    }
}
