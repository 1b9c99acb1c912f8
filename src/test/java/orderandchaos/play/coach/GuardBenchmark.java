package orderandchaos.play.coach;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.engine.Level;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.Person;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Outcome;

/** What the guard costs beside 2,000 live rated games, and how often it refuses by chance. */
public final class GuardBenchmark extends WithCoach {
    private static final int LIVE = 2_000;
    private static final int ASKED = 500;

    private final Random random = new Random(1);

    public static void main(String[] args) throws IOException {
        GuardBenchmark benchmark = new GuardBenchmark();
        benchmark.folder = Files.createTempDirectory("guard");
        benchmark.open();
        benchmark.wire();
        benchmark.run();
        benchmark.close();
    }

    private void run() {
        List<List<Move>> asked = Stream.generate(this::played).limit(ASKED).toList();
        System.out.printf("CPU for one check, without live games: %.2f ms%n", millis(asked));
        for (int count = 0; count < LIVE; count++) {
            Game game = game(
                    new Person(1_000 + count, "order", null, null), new Person(10_000 + count, "chaos", null, null));
            List<Move> moves = played();
            String soFar = Notation.write(moves.subList(0, random.nextInt(moves.size())));
            sql.run("UPDATE game SET moves = '" + soFar + "' WHERE id = " + game.id());
        }
        System.out.printf("CPU for one check, with %,d: %.2f ms%n", LIVE, millis(asked));

        List<Board> rated = database.read(() -> new LivePositionTable(database).rated(8));
        for (int live : List.of(LIVE / 100, LIVE / 10, LIVE)) {
            GuardedPositions guard =
                    new GuardedPositions(List.of(), List.of(), List.of(), rated.subList(0, rated.size() * live / LIVE));
            report(live + " live games of others", asked, () -> guard);
        }
        for (int stones : List.of(3, 4, 5, 6, 8)) {
            report(
                    "an own game at " + stones + " stones",
                    asked,
                    // A watched game is guarded exactly as one's own is.
                    () -> new GuardedPositions(
                            List.of(), List.of(Board.after(played().subList(0, stones))), List.of(), List.of()));
        }
    }

    /** Medium is the level that plays most like a person. */
    private List<Move> played() {
        List<Move> moves = new ArrayList<>();
        long seed = random.nextLong();
        for (Board board = Board.EMPTY; board.outcome() == Outcome.OPEN; board = Board.after(moves)) {
            moves.add(engine.choose(board, Level.MEDIUM, seed));
        }
        return moves;
    }

    /** The check of a whole game, which is the dearest. The first pass warms up. */
    private double millis(List<List<Move>> asked) {
        asked.forEach(moves -> reviews.moves(ann.userId(), moves));
        long start = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        asked.forEach(moves -> reviews.moves(ann.userId(), moves));
        return (ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() - start) / 1e6 / asked.size();
    }

    private static void report(String beside, List<List<Move>> asked, Supplier<GuardedPositions> guards) {
        long positions = 0;
        long reviews = 0;
        for (List<Move> moves : asked) {
            GuardedPositions guard = guards.get();
            long refused = IntStream.rangeClosed(1, moves.size())
                    .filter(stones -> guard.objectionTo(Board.after(moves.subList(0, stones)))
                            .isPresent())
                    .count();
            positions += refused;
            reviews += Long.signum(refused);
        }
        System.out.printf(
                "refused by chance beside %s: %.2f%% of positions, %.1f%% of whole games%n",
                beside, 100.0 * positions / asked.stream().mapToInt(List::size).sum(), 100.0 * reviews / asked.size());
    }
}
