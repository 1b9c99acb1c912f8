package orderandchaos.engine.solver;

import static orderandchaos.rules.Side.CHAOS;
import static orderandchaos.rules.Side.ORDER;

import java.util.Arrays;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;

/**
 * A depth-first search for a five within a number of Order's moves. As in {@link WinnerSearch}, each method that returns a
 * boolean tells whether Order succeeds, and leaves the proof in the {@link Node} of its ply. Lengths count Order's moves
 * alone; where he fails, the length is the number that was not enough.
 *
 * <p>Positions keep their dead cells, because a move there takes time. A zone is enough for Order even if Chaos may
 * pass at will, which is what lets it hold on other boards.
 */
final class DistanceSearch {
    /** The zone of a win that needs Chaos to harm himself for want of a pass. It holds on no other board. */
    static final long EVERY_LINE = -1;

    /** With fewer moves left, ranking by the {@link Weights} costs more than it saves. */
    private static final int MODEL_FOR_ORDER = 5;

    private static final int MODEL_FOR_CHAOS = 4;

    private final Node[] nodes = new Node[Cell.COUNT + 2];
    private final ShortWins shortWins = new ShortWins();
    private final Threats threats = new Threats();
    private final PairingStrategy trial = new PairingStrategy();
    private final Ranking ranking;
    private final PositionTable table;
    private final ProofIndex proofs;
    private final Budget budget;

    DistanceSearch(Weights weights, long bytes, Budget budget) {
        this.ranking = new Ranking(weights);
        this.proofs = new ProofIndex(bytes / 8);
        this.table = new PositionTable(bytes - bytes / 8);
        this.budget = budget;
        Arrays.setAll(nodes, ply -> new Node());
    }

    /** The root is searched even if it is known, because the tables do not keep the move that succeeds. */
    Node solve(Board board, int moves) {
        Node root = nodes[0];
        root.position.setWithDeadCells(Position.aliveOn(board), board.emptyBits());
        if (board.mover() == CHAOS) {
            tryChaosMoves(0, moves);
        } else if (moves == 0) {
            fails(root, 0);
        } else {
            tryOrdersMoves(0, moves);
        }
        return root;
    }

    private boolean orderToMove(int ply, int moves) {
        Node node = nodes[ply];
        long quick = ShortWins.inTwo(node.position);
        if (quick != 0) {
            int length = Long.bitCount(quick);
            return length <= moves ? succeeds(node, quick, length) : fails(node, moves);
        }
        if (moves <= ShortWins.MOST_MOVES) {
            long zone = moves < ShortWins.MOST_MOVES ? 0 : shortWins.inThree(node.position);
            return zone != 0 ? succeeds(node, zone, moves) : fails(node, moves);
        }
        if (table.loadWithin(node, ORDER, moves) || winsByFours(node, moves)) {
            return node.zone != 0;
        }
        // While Chaos answers with the opposite symbol, a line gains one stone a round at most.
        trial.set(node.position.needingAtMost(moves), node.position.cells());
        if (trial.shortfall() == 0) {
            return fails(node, moves);
        }
        if (proofs.recall(node, moves)) {
            return true;
        }
        boolean wins = tryOrdersMoves(ply, moves);
        if (wins && node.zone != EVERY_LINE) {
            proofs.add(node);
        }
        table.save(node, ORDER);
        return wins;
    }

    private boolean chaosToMove(int ply, int moves) {
        Node node = nodes[ply];
        if (moves < MODEL_FOR_CHAOS) {
            return tryChaosMoves(ply, moves);
        }
        if (!table.loadWithin(node, CHAOS, moves)) {
            tryChaosMoves(ply, moves);
            table.save(node, CHAOS);
        }
        return node.zone != 0;
    }

    private boolean tryOrdersMoves(int ply, int moves) {
        Node node = nodes[ply];
        Node child = nodes[ply + 1];
        spendUnlessQuick(moves - 1);
        node.moves.fillWithDeadCells(node.position, ORDER);
        if (moves >= MODEL_FOR_ORDER) {
            node.pairing.set(node.position);
            ranking.byModel(node, ORDER, node.position.cells());
        } else {
            Ranking.byFullness(node, ORDER);
        }
        int size = 1;
        while (node.moves.size() > 0) {
            int move = node.moves.takeBest();
            if (makesFive(ply, move) || chaosToMove(ply + 1, moves - 1)) {
                node.winBy(move, child);
                return true;
            }
            size += child.size;
            node.moves.dropNoBetterForOrder(move, node.position.lines());
        }
        node.prove(0, moves, size);
        return false;
    }

    private boolean tryChaosMoves(int ply, int moves) {
        Node node = nodes[ply];
        Node child = nodes[ply + 1];
        spendUnlessQuick(moves);
        node.moves.fillWithDeadCells(node.position, CHAOS);
        boolean passLoses = isThreatened(node, moves);
        if (passLoses) {
            node.moves.dropNoBetterForChaos(Moves.PASS, node.zone);
        } else {
            node.prove(0, 0, 1);
        }
        if (moves >= MODEL_FOR_CHAOS) {
            node.pairing.set(node.position);
            if (ply > 0 && WinnerSearch.pairsNextMove(node, trial)) {
                return fails(node, Cell.COUNT);
            }
            ranking.byModel(node, CHAOS, node.position.cells());
        } else {
            Ranking.byFullness(node, CHAOS);
        }
        while (node.moves.size() > 0) {
            int move = node.moves.takeBest();
            if (!makesFive(ply, move) && !orderToMove(ply + 1, moves)) {
                node.move = move;
                node.prove(0, moves, child.size + 1);
                return false;
            }
            passLoses |= (Moves.advances(move) & child.zone) == 0;
            node.prove(node.zone | child.zone, Math.max(node.length, child.length), node.size + child.size);
            node.moves.dropNoBetterForChaos(move, child.zone);
        }
        node.zone = passLoses ? node.zone : EVERY_LINE;
        return true;
    }

    /** Whether Order would win by fours in time if Chaos passed. A four is no such threat if Order has no move left. */
    private boolean isThreatened(Node node, int moves) {
        long quick = ShortWins.inTwo(node.position);
        if (quick != 0) {
            return Long.bitCount(quick) <= moves && succeeds(node, quick, Long.bitCount(quick));
        }
        return moves > ShortWins.MOST_MOVES && winsByFours(node, moves);
    }

    private boolean winsByFours(Node node, int moves) {
        return threats.find(node.position)
                && threats.length() < 2 * moves
                && succeeds(node, threats.zone(), (threats.length() + 1) / 2);
    }

    /** Makes the move, unless it ends the game. */
    private boolean makesFive(int ply, int move) {
        long fives = nodes[ply].position.needingOne() & Moves.advances(move);
        if (fives != 0) {
            return succeeds(nodes[ply + 1], Long.lowestOneBit(fives), 0);
        }
        nodes[ply + 1].position.play(nodes[ply].position, move);
        return false;
    }

    /** The shortest wins are free, so that they are found on any budget. */
    private void spendUnlessQuick(int movesLeft) {
        if (movesLeft >= ShortWins.MOST_MOVES) {
            budget.spend();
        }
    }

    private static boolean succeeds(Node node, long zone, int moves) {
        node.prove(zone, moves, 1);
        return true;
    }

    private static boolean fails(Node node, int moves) {
        node.prove(0, moves, 1);
        return false;
    }
}
