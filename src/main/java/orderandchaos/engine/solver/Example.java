package orderandchaos.engine.solver;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import orderandchaos.rules.Side;

/** A position that the mover wins, and how good some of his moves are there. */
record Example(Side mover, long lines, long cells, List<Choice> choices) {
    private static final int ALWAYS_TRIED = 8;
    private static final int ONE_OF_THE_REST_IN = 4;
    private static final int MOST_NODES_PER_MOVE = 1_000;

    /** {@code merit} falls with the size of the move's proof; it is 0 if the move loses or is far harder to prove. */
    record Choice(int move, float merit) {}

    /** Tries moves from the search's root, whose known proof has this size. Empty if there is nothing to choose. */
    static Optional<Example> learn(WinnerSearch search, Budget budget, Node root, Side mover, int size, Random random) {
        search.listRanked(root, mover);
        List<Choice> choices = new ArrayList<>();
        int smallest = size;
        boolean anyWins = false;
        while (root.moves.size() > 0) {
            int move = root.moves.takeBest();
            if (choices.size() < ALWAYS_TRIED || random.nextInt(ONE_OF_THE_REST_IN) == 0) {
                budget.allow(Math.min(2L * smallest + 2, MOST_NODES_PER_MOVE));
                int proof = sizeOfWin(search, move, mover);
                choices.add(new Choice(move, proof == 0 ? 0 : 1f / proof / proof));
                smallest = proof == 0 ? smallest : Math.min(smallest, proof);
                anyWins |= proof != 0;
            }
        }
        return anyWins && choices.size() > 1
                ? Optional.of(new Example(mover, root.position.lines(), root.position.cells(), choices))
                : Optional.empty();
    }

    Example withSymbolsSwapped() {
        long swapped = (lines & Geometry.X_LINES) << 1 | (lines >>> 1 & Geometry.X_LINES);
        List<Choice> opposites = new ArrayList<>();
        for (Choice choice : choices) {
            int move = choice.move() == Moves.PASS ? Moves.PASS : Moves.opposite(choice.move());
            opposites.add(new Choice(move, choice.merit()));
        }
        return new Example(mover, swapped, cells, opposites);
    }

    /** 0 if the move is not proven to win. */
    private static int sizeOfWin(WinnerSearch search, int move, Side mover) {
        try {
            Node after = search.solveAfter(move, mover);
            return (after.zone != 0) == (mover == Side.ORDER) ? after.size : 0;
        } catch (Budget.Exhausted e) {
            return 0;
        }
    }
}
