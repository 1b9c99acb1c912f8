package orderandchaos.engine.solver;

import orderandchaos.rules.Cell;

/** The search's working memory for one ply: a position, the moves left to try there, and what is proven about it. */
final class Node {
    static final int LARGEST_SIZE = (1 << 21) - 1;

    final Position position = new Position();
    final PairingStrategy pairing = new PairingStrategy();
    final MoveList moves = new MoveList();

    /** Lines that are enough for Order to win, even with all others dead; none if Chaos wins. */
    long zone;

    /** If Order wins: the most moves, of both sides, that the proof takes to a five. */
    int length;

    /** How many positions the proof has. */
    int size;

    /** The move that last won for the mover at this ply: in this position, once it is proven to be his. */
    int move = Moves.PASS;

    void prove(long zone, int length, int size) {
        this.zone = zone;
        this.length = Math.min(length, Cell.COUNT);
        this.size = Math.min(size, LARGEST_SIZE);
    }

    /** The mover wins by the move that leads to this child, so the other moves are no part of the proof. */
    void winBy(int move, Node child) {
        this.move = move;
        prove(child.zone, child.length + 1, child.size + 1);
    }

    /** Adds the refutation of one more move. */
    void include(Node child) {
        prove(zone | child.zone, Math.max(length, child.length + 1), size + child.size);
    }
}
