package orderandchaos.engine.player;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.distance.Block;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.distance.DistanceSolver;
import orderandchaos.engine.distance.SharedBudget;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * The perfect level: a {@link SolvingPlayer} who also hurries as Order and delays as Chaos. He leaves a proven win only for
 * a quicker proven win, so running out of nodes or time can cost him moves but never the game.
 */
public final class Perfect {
    private static final Effort FULL = new Effort(SolvingPlayer.PERFECT, 200_000, 12_000);

    /** On an emptier board no budget reaches the distance, so he looks only for the quick wins that a blunder allows. */
    private static final int OPENING_STONES = 5;

    /** With fewer stones than this, nobody can have blundered yet. */
    private static final int STONES_FOR_A_BLUNDER = 2;

    /** Chaos's first defence gets one part in this many of the nodes; showing that another lasts longer costs more. */
    private static final int PARTS_OF_THE_NODES = 8;

    private static final long NODES_FOR_THE_FIRST_WIN = 2_000;

    /** A node of the search for the winner takes about as long as this many of the search for the distance. */
    private static final int COST_OF_A_WINNER_NODE = 2;

    /** Chaos draws his first two replies from this many central moves, so that no line can be learnt by heart. */
    private static final int VARIED_REPLIES = 16;

    /**
     * A move, and what is proven about it.
     *
     * @param worth the distance if the move is played, counted from before it
     * @param winner who wins the board itself with best play, if that is proven
     */
    public record Choice(Move move, Distance worth, Optional<Side> winner) {}

    /** {@code player} looks for the win. The distance gets {@code openingNodes} in the opening, then up to {@code nodes}. */
    record Effort(SolvingPlayer player, long nodes, long openingNodes) {}

    private Perfect() {}

    /** The solver must be new, or what it remembers could change the move. */
    public static Choice choose(Solver solver, Book book, Board board, RandomGenerator random) {
        return choose(FULL, solver, book, board, random);
    }

    static Choice choose(Effort effort, Solver solver, Book book, Board board, RandomGenerator random) {
        SolvingPlayer.Choice sound = effort.player().choose(solver, book, board, random);
        if (sound.winner().equals(Optional.of(Side.CHAOS))) {
            return new Choice(sound.move(), Distance.CHAOS_WINS, sound.winner());
        }
        DistanceSolver distances = new DistanceSolver(book, solver);
        SharedBudget budget = new SharedBudget(distances, nodesForTheDistance(effort, board, solver.nodes()));
        Move move;
        if (board.mover() == Side.ORDER) {
            solver.stopAfterWorking(SolvingPlayer.TIME_LIMIT);
            sound.winner().ifPresent(order -> distances.learnWinner(board.play(sound.move()), order, Optional.empty()));
            move = hurry(board, sound.move(), distances, budget);
        } else {
            sound.winner().ifPresent(order -> distances.learnWinner(board, order, Optional.empty()));
            Move first = Block.on(board).orElse(sound.move());
            move = delay(board, defences(board, first, distances, random), distances, budget);
        }
        distances.link(board, move);
        return new Choice(
                move,
                distances.known(board.play(move)).before(board.mover()),
                distances.known(board).winner());
    }

    private static long nodesForTheDistance(Effort effort, Board board, long spentOnTheWinner) {
        if (board.stones() < OPENING_STONES) {
            return board.stones() < STONES_FOR_A_BLUNDER ? 0 : effort.openingNodes();
        }
        return Math.max(effort.nodes() - COST_OF_A_WINNER_NODE * spentOnTheWinner, effort.openingNodes());
    }

    /** The sound move stays unless a quicker one is proven. */
    private static Move hurry(Board board, Move sound, DistanceSolver distances, SharedBudget budget) {
        distances.lower(board.play(sound), Math.min(NODES_FOR_THE_FIRST_WIN, budget.left()));
        distances.link(board, sound);
        distances.narrow(board, budget.left());
        return distances.bestKnown(board).orElse(sound);
    }

    /** Keeps a defence until its distance is exact, then moves on to one that is proven to last at least as long. */
    private static Move delay(Board board, List<Move> defences, DistanceSolver distances, SharedBudget budget) {
        Move best = defences.get(0);
        distances.raise(board.play(best), budget.left() / (board.stones() < OPENING_STONES ? 1 : PARTS_OF_THE_NODES));
        for (Move move : defences) {
            Distance toBeat = distances.known(board.play(best));
            if (!toBeat.isExact() || toBeat.isWonBy(Side.CHAOS)) {
                break;
            }
            Board after = board.play(move);
            boolean asGood = distances
                    .winsWithin(after, toBeat.atMost(), budget.left() / 2)
                    .or(() -> distances.winsWithin(after, toBeat.atMost() - 1, budget.left()))
                    .equals(Optional.of(false));
            if (asGood) {
                best = move;
                distances.raise(after, budget.left());
            }
        }
        return best;
    }

    /** Every move, with the preferred ones first: central ones in the opening, then the sound move. */
    private static List<Move> defences(Board board, Move sound, DistanceSolver distances, RandomGenerator random) {
        List<Move> ranked = distances.ranked(board);
        List<Move> preferred = new ArrayList<>();
        if (board.stones() < OPENING_STONES) {
            ranked.stream()
                    .filter(move -> isCentral(move.cell()))
                    .limit(VARIED_REPLIES)
                    .forEach(preferred::add);
            Collections.shuffle(preferred, new Random(random.nextLong()));
        }
        preferred.add(sound);
        return Stream.concat(preferred.stream(), ranked.stream()).distinct().toList();
    }

    static boolean isCentral(Cell cell) {
        int last = Cell.PER_ROW - 1;
        return cell.column() % last != 0 && cell.row() % last != 0;
    }
}
