package orderandchaos.engine.player;

import orderandchaos.rules.Cell;
import orderandchaos.rules.Line.Direction;
import orderandchaos.rules.Side;

/** A kind of line that people overlook. */
enum BlindSpot {
    DIAGONALS,
    /** The lines along the rim of the board. */
    EDGES,
    /** Lines whose stones do not all touch. */
    GAPS,
    /** As Chaos, lines of three: he sees the threat one move late, when it is a four. */
    THREES;

    private static final long RIM = Cell.ALL.stream()
            .filter(cell -> !Perfect.isCentral(cell))
            .mapToLong(Cell::bit)
            .sum();

    boolean hides(OpenLine open, Side viewer) {
        Direction direction = open.line().direction();
        return switch (this) {
            case DIAGONALS -> direction != Direction.ROW && direction != Direction.COLUMN;
            case EDGES -> (open.line().bits() & ~RIM) == 0;
            case GAPS -> open.hasGap();
            case THREES -> viewer == Side.CHAOS && open.count() == 3;
        };
    }
}
