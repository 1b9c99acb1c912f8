package orderandchaos.engine.solver;

import static orderandchaos.rules.Side.CHAOS;
import static orderandchaos.rules.Side.ORDER;

import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;

/**
 * A depth-first search for the winner. Each method that returns a boolean tells whether <b>Order</b> wins, and leaves
 * the proof in the {@link Node} of its ply. No move is left out without a proof that it is no better than one tried.
 */
final class WinnerSearch {
    /** Is told of each position that took a search to solve. */
    interface Observer {
        void solved(Node node, Side mover);
    }

    private final Node[] nodes = new Node[Cell.COUNT + 2];
    private final Threats threats = new Threats();
    private final Ranking ranking;
    private final PositionTable table;
    private final ProofIndex proofs;
    private final Budget budget;
    private final Observer observer;

    WinnerSearch(Weights weights, long bytes, Budget budget, Observer observer) {
        this.ranking = new Ranking(weights);
        this.proofs = new ProofIndex(bytes / 8);
        this.table = new PositionTable(bytes - bytes / 8);
        this.budget = budget;
        this.observer = observer;
        for (int ply = 0; ply < nodes.length; ply++) {
            nodes[ply] = new Node();
        }
    }

    /** Sets the position to be searched. */
    Node start(long lines, long empty) {
        Node root = nodes[0];
        root.position.set(lines, empty);
        root.pairing.set(root.position);
        return root;
    }

    /** Solves the root. It is searched even if it is known, because the tables do not keep the winning move. */
    Node solve(Side mover) {
        Node root = nodes[0];
        if (mover == CHAOS || !winsByFours(root)) {
            expand(0, mover);
        }
        return root;
    }

    /** Solves the position after a move from the root. */
    Node solveAfter(int move, Side mover) {
        after(0, move, mover);
        return nodes[1];
    }

    /** Starts the node's proof and lists its moves with their scores, without those that cannot be the only win. */
    void listRanked(Node node, Side mover) {
        node.moves.fill(node.position, mover);
        node.prove(0, 0, 1);
        if (mover == CHAOS && threats.find(node.position)) {
            // Order threatens to win by fours, and does unless Chaos kills one of their lines.
            node.prove(threats.zone(), threats.length() + 1, 1);
            node.moves.dropNoBetterForChaos(Moves.PASS, node.zone);
        }
        // Order's win nearly always starts in the core or with a four. His other moves come last, unscored.
        rank(node, mover, mover == ORDER ? node.pairing.coreCells() | node.position.cellsMakingFours() : -1);
    }

    /** Scores the listed moves on these cells, and puts the others behind them. */
    void rank(Node node, Side mover, long cells) {
        ranking.byModel(node, mover, cells);
    }

    /** The cheap tests come first, and cost no nodes. */
    private boolean after(int ply, int move, Side mover) {
        Node node = nodes[ply];
        Node child = nodes[ply + 1];
        long fives = node.position.needingOne() & Moves.advances(move);
        if (fives != 0) {
            child.prove(Long.lowestOneBit(fives), 0, 1);
            return true;
        }
        child.position.play(node.position, move);
        if (mover == CHAOS && winsByFours(child)) {
            return true;
        }
        child.pairing.play(node.pairing, move);
        if (child.pairing.shortfall() == 0 || (mover == ORDER && pairsNextMove(child, nodes[ply + 2].pairing))) {
            child.prove(0, 0, 1);
            return false;
        }
        Side next = mover.opponent();
        child.position.dropDeadCells();
        if (table.load(child, next) || (next == ORDER && proofs.recall(child))) {
            return child.zone != 0;
        }
        return expand(ply + 1, next);
    }

    private boolean winsByFours(Node node) {
        if (!threats.find(node.position)) {
            return false;
        }
        node.prove(threats.zone(), threats.length(), 1);
        node.move = threats.firstMove();
        return true;
    }

    /** Whether Chaos completes a pairing with his next move. Most of his wins end so, and need no ranking of moves. */
    static boolean pairsNextMove(Node node, PairingStrategy trial) {
        for (long rest = node.pairing.cellsThatMayComplete(); rest != 0; rest &= rest - 1) {
            for (int move = 2 * Geometry.lowest(rest), last = move + 1; move <= last; move++) {
                if (node.pairing.mayBeCompletedBy(move) && (node.position.needingOne() & Moves.advances(move)) == 0) {
                    trial.play(node.pairing, move);
                    if (trial.shortfall() == 0) {
                        return true;
                    }
                }
            }
        }
        return false;
    }

    private boolean expand(int ply, Side mover) {
        budget.spend();
        Node node = nodes[ply];
        listRanked(node, mover);
        boolean orderWins = mover == ORDER ? tryOrdersMoves(ply) : tryChaosMoves(ply);
        if (orderWins && mover == ORDER) {
            proofs.add(node);
        }
        table.save(node, mover);
        observer.solved(node, mover);
        return orderWins;
    }

    private boolean tryOrdersMoves(int ply) {
        Node node = nodes[ply];
        Node child = nodes[ply + 1];
        while (node.moves.size() > 0) {
            int move = node.moves.takeBest();
            if (after(ply, move, ORDER)) {
                node.winBy(move, child);
                return true;
            }
            node.include(child);
            node.moves.dropNoBetterForOrder(move, node.position.lines());
        }
        return false;
    }

    private boolean tryChaosMoves(int ply) {
        Node node = nodes[ply];
        Node child = nodes[ply + 1];
        while (node.moves.size() > 0) {
            int move = node.moves.takeBest();
            if (!after(ply, move, CHAOS)) {
                node.winBy(move, child);
                return false;
            }
            node.include(child);
            node.moves.dropNoBetterForChaos(move, child.zone);
        }
        return true;
    }
}
