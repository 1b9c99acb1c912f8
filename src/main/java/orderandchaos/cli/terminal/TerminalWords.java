package orderandchaos.cli.terminal;

import java.util.List;
import java.util.Locale;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Hint;
import orderandchaos.engine.review.Reason;
import orderandchaos.engine.review.Threat;
import orderandchaos.engine.review.Track;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/** The terminal's English for sides, moves, the reasons for a move, and hints. */
final class TerminalWords {
    private static final List<String> NUMBERS = List.of("one", "two", "three");

    private TerminalWords() {}

    static String name(Enum<?> constant) {
        return constant.name().charAt(0) + constant.name().substring(1).toLowerCase(Locale.ROOT);
    }

    static String move(Move move) {
        return move.symbol() + " on " + move.cell().name();
    }

    /** As in "1 move" or "3 moves". */
    static String count(int count, String thing) {
        return count + " " + thing + (count == 1 ? "" : "s");
    }

    static String hint(Hint hint, Side mover) {
        String claim = switch (hint.claim()) {
            case WINS -> "It " + worth(hint.distance(), mover) + ".";
            case LOST ->
                mover == Side.CHAOS && hint.distance().atLeast() > 1
                        ? "Order can force a win, but this " + worth(hint.distance(), mover) + "."
                        : "Every move loses against best play, but your opponent can still go wrong.";
            case UNKNOWN -> "Who wins here could not be proven in time.";
        };
        return "Hint: " + move(hint.advice().move()) + " " + reason(hint.advice()) + ". " + claim;
    }

    /** What a move that leads to this distance achieves for its player, to follow "it". */
    static String worth(Distance distance, Side mover) {
        if (mover == Side.ORDER) {
            return (distance.isExact() ? "wins in " : "wins within ") + count(distance.atMost(), "move");
        }
        return distance.isWonBy(Side.CHAOS)
                ? "wins for Chaos"
                : "leaves Order " + (distance.isExact() ? "" : "at least ") + count(distance.atLeast(), "move")
                        + " from five";
    }

    /** What the move does, to follow "it" or "which". */
    static String reason(Advice advice) {
        Reason reason = advice.reason();
        Symbol symbol = advice.move().symbol();
        if (reason instanceof Reason.Five five) {
            return "makes five in " + tracks(five.tracks());
        }
        if (reason instanceof Reason.DoubleThreat threats) {
            return switch (threats.tracks().size()) {
                        case 1 -> "makes an open four, with a threat at each end of ";
                        case 2 -> "makes two threats at once: ";
                        default -> "makes several threats at once: ";
                    }
                    + tracks(threats.tracks());
        }
        if (reason instanceof Reason.Four four) {
            return "threatens five in " + tracks(four.tracks()) + ", so Chaos must answer on "
                    + four.cell().name();
        }
        if (reason instanceof Reason.Builds builds) {
            return (builds.stones() == 1 ? "starts a line of" : "lines up " + NUMBERS.get(builds.stones() - 1)) + " "
                    + symbol + "s in " + tracks(builds.tracks());
        }
        if (reason instanceof Reason.Blocks blocks) {
            return "blocks " + tracks(blocks.tracks());
        }
        if (reason instanceof Reason.Spoils spoils) {
            return "spoils a line with " + NUMBERS.get(spoils.stones() - 1) + " " + symbol.opposite()
                    + (spoils.stones() == 1 ? "" : "s") + " in " + tracks(spoils.tracks());
        }
        return reason instanceof Reason.Seals ? "blocks the last line in which five could be made" : "is a quiet move";
    }

    static String threat(Threat threat) {
        return move(threat.completion()) + " in " + track(Track.of(threat.line()));
    }

    /** As in "a, b and c". */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0 ? items.get(0) : String.join(", ", items.subList(0, last)) + " and " + items.get(last);
    }

    private static String tracks(List<Track> tracks) {
        return list(tracks.stream().map(TerminalWords::track).toList());
    }

    private static String track(Track track) {
        Cell first = track.first();
        return switch (track.direction()) {
            case ROW -> "row " + (first.row() + 1);
            case COLUMN -> "column " + first.name().charAt(0);
            case DOWN_RIGHT, DOWN_LEFT ->
                (track.isLong() ? "the long diagonal " : "the diagonal ") + first.name() + "–"
                        + track.last().name();
        };
    }
}
