package orderandchaos.engine.solver;

import static orderandchaos.engine.solver.Geometry.lowest;

import orderandchaos.rules.Cell;

/** Finds Order's wins by consecutive fours, in which every move of Chaos is forced. */
final class Threats {
    private final Position[] positions = new Position[Cell.COUNT + 2];
    private long zone;
    private int firstMove;
    private int length;

    Threats() {
        for (int ply = 0; ply < positions.length; ply++) {
            positions[ply] = new Position();
        }
    }

    /** Whether Order has such a win if it is his move. */
    boolean find(Position position) {
        zone = find(position, 0);
        return zone != 0;
    }

    /** The lines that the win last found uses. */
    long zone() {
        return zone;
    }

    /** How that win starts. */
    int firstMove() {
        return firstMove;
    }

    /** How many moves of both sides that win takes. */
    int length() {
        return length;
    }

    private long find(Position position, int ply) {
        long fours = position.needingOne();
        if (fours != 0) {
            firstMove = position.completing(lowest(fours));
            length = ply + 1;
            return fours & -fours;
        }
        long threes = position.needingTwo();
        Position threatened = positions[ply];
        Position blocked = positions[ply + 1];
        for (long rest = threes; rest != 0; rest &= rest - 1) {
            int line = lowest(rest);
            for (long gaps = Geometry.cellsOf(line) & position.cells(); gaps != 0; gaps &= gaps - 1) {
                int move = Moves.filling(line, lowest(gaps));
                // Lines that share a cell and their symbol differ in their other cell, so two fours are decisive.
                long second = threes & Moves.advances(move) & ~(1L << line);
                if (second != 0) {
                    firstMove = move;
                    length = ply + 3;
                    return 1L << line | (second & -second);
                }
            }
        }
        for (long rest = threes; rest != 0; rest &= rest - 1) {
            int line = lowest(rest);
            for (long gaps = Geometry.cellsOf(line) & position.cells(); gaps != 0; gaps &= gaps - 1) {
                int move = Moves.filling(line, lowest(gaps));
                threatened.play(position, move);
                blocked.play(threatened, Moves.opposite(threatened.completing(line)));
                long used = find(blocked, ply + 2);
                if (used != 0) {
                    firstMove = move;
                    return used | 1L << line;
                }
            }
        }
        return 0;
    }
}
