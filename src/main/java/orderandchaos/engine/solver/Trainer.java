package orderandchaos.engine.solver;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * Fits the {@link Weights} from nothing. Each round solves random boards with the weights so far, makes {@link Example}s
 * of positions that those searches met, and fits all examples again. The boards get emptier as the weights get better.
 */
public final class Trainer {
    private static final long TABLE_BYTES = 16 << 20;
    private static final int NODES_PER_BOARD = 2_000;
    private static final int FIRST_STONES = 16;
    private static final int FEWEST_STONES = 4;
    private static final int STONES_SPREAD = 8;
    private static final int EPOCHS = 2;

    /** A position becomes an example with a chance of the square root of its proof's size in this many. */
    private static final int RARITY = 5;

    private record Met(Side mover, long lines, long cells, int size) {}

    private final Random random = new Random(1);
    private final Model model = new Model();
    private final List<Example> examples = new ArrayList<>();

    private Trainer() {}

    /** The same arguments give the same weights. */
    public static Weights train(int rounds, long nodesPerRound, Consumer<String> progress) {
        Trainer trainer = new Trainer();
        for (int round = 0; round < rounds; round++) {
            trainer.gather(Math.max(FEWEST_STONES, FIRST_STONES - 3 * round), nodesPerRound);
            trainer.fit();
            progress.accept("round " + (round + 1) + " of " + rounds + ": " + trainer.examples.size() + " positions");
        }
        return trainer.model.weights();
    }

    private void gather(int stones, long nodes) {
        Weights weights = model.weights();
        Budget budget = new Budget();
        while (budget.spent() < nodes) {
            Board board = randomBoard(stones + random.nextInt(STONES_SPREAD));
            if (!board.outcome().isOver()) {
                study(board, weights, budget);
            }
        }
    }

    private void study(Board board, Weights weights, Budget budget) {
        List<Met> met = new ArrayList<>();
        WinnerSearch search = new WinnerSearch(weights, TABLE_BYTES, budget, (node, mover) -> {
            boolean moverWins = (node.zone != 0) == (mover == Side.ORDER);
            if (moverWins && random.nextDouble() * RARITY < Math.sqrt(node.size)) {
                met.add(new Met(mover, node.position.lines(), node.position.cells(), node.size));
            }
        });
        search.start(Position.aliveOn(board), board.emptyBits());
        budget.allow(NODES_PER_BOARD);
        try {
            search.solve(board.mover());
        } catch (Budget.Exhausted expected) {
            // A board that is too hard still leaves the parts that were solved.
        }
        for (Met position : List.copyOf(met)) {
            Node root = search.start(position.lines(), position.cells());
            Example.learn(search, budget, root, position.mover(), position.size(), random)
                    .ifPresent(examples::add);
        }
    }

    private void fit() {
        for (int epoch = 0; epoch < EPOCHS; epoch++) {
            Collections.shuffle(examples, random);
            for (Example example : examples) {
                model.fit(random.nextBoolean() ? example : example.withSymbolsSwapped());
            }
        }
    }

    private Board randomBoard(int stones) {
        Board board = Board.EMPTY;
        while (board.stones() < stones && !board.outcome().isOver()) {
            List<Move> moves = board.legalMoves();
            board = board.play(moves.get(random.nextInt(moves.size())));
        }
        return board;
    }
}
