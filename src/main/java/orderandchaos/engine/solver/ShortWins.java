package orderandchaos.engine.solver;

import static orderandchaos.engine.solver.Geometry.lowest;

/**
 * Decides whether Order, to move, forces a five within three moves, straight from the lines that are nearly full. Each
 * answer is the zone of his win, or 0. Positions keep their dead cells, as in {@link DistanceSearch}.
 */
final class ShortWins {
    static final int MOST_MOVES = 3;

    private final Position attacked = new Position();
    private final Position defended = new Position();

    /**
     * A four wins in one move. Two threes that share an empty cell win in two: with one symbol they make a double four,
     * and with both, blocking the one four makes the other.
     */
    static long inTwo(Position position) {
        long fours = position.needingOne();
        if (fours != 0) {
            return fours & -fours;
        }
        long threes = position.needingTwo();
        long seen = 0;
        for (long rest = threes; rest != 0; rest &= rest - 1) {
            long gaps = Geometry.cellsOf(lowest(rest)) & position.cells();
            if ((gaps & seen) != 0) {
                return Long.lowestOneBit(rest) | Long.lowestOneBit(threes & Geometry.linesThrough(lowest(gaps & seen)));
            }
            seen |= gaps;
        }
        return 0;
    }

    /** For a position without a win in two. */
    long inThree(Position position) {
        long near = position.needingAtMost(MOST_MOVES);
        long xCells = position.cellsOf(near & Geometry.X_LINES);
        long oCells = position.cellsOf(near & ~Geometry.X_LINES);
        long zone = inThree(position, 0, worthTrying(position, xCells, oCells));
        return zone != 0 ? zone : inThree(position, 1, worthTrying(position, oCells, xCells));
    }

    /** A move that adds to no near line fails if Chaos can answer with the other symbol, and add to none either. */
    private static long worthTrying(Position position, long nearCells, long oppositeNearCells) {
        return Long.bitCount(position.cells() & ~oppositeNearCells) > 1 ? nearCells : position.cells();
    }

    private long inThree(Position position, int symbol, long cells) {
        for (long rest = cells; rest != 0; rest &= rest - 1) {
            attacked.play(position, 2 * lowest(rest) + symbol);
            long zone = againstEveryReply();
            if (zone != 0) {
                return zone;
            }
        }
        return 0;
    }

    /** Against a threat, only the replies that kill one of its lines need a look. */
    private long againstEveryReply() {
        long threat = inTwo(attacked);
        long zone = threat == 0 ? DistanceSearch.EVERY_LINE : threat;
        for (long rest = threat == 0 ? attacked.cells() : attacked.cellsOf(threat); rest != 0; rest &= rest - 1) {
            for (int reply = 2 * lowest(rest), last = reply + 1; reply <= last; reply++) {
                if (threat == 0 || (Moves.kills(reply) & threat) != 0) {
                    long win = after(reply);
                    if (win == 0) {
                        return 0;
                    }
                    zone |= win;
                }
            }
        }
        return zone;
    }

    private long after(int reply) {
        long fives = attacked.needingOne() & Moves.advances(reply);
        if (fives != 0) {
            return fives & -fives;
        }
        defended.play(attacked, reply);
        return inTwo(defended);
    }
}
