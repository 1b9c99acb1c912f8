package orderandchaos.discord.coach;

import java.util.List;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Reason;
import orderandchaos.engine.review.Track;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symbol;

/** Words moves, the lines of the board, and the reasons for a move. */
public record AdviceText(Wording words) {
    /** A bound above this says little more than that the board will fill up. */
    private static final int LOOSEST_BOUND = 9;

    /** Whether the most moves that Order is proven to need on this board are worth telling. */
    public static boolean saysHowSoon(Distance distance, Board board) {
        int turnsLeft = (Cell.COUNT - board.stones()) / 2;
        return distance.isExact() || distance.atMost() <= Math.min(LOOSEST_BOUND, turnsLeft - 1);
    }

    public String move(Move move) {
        return words.of("advice.move", move.symbol().name(), move.cell().name());
    }

    /** What the move does, to follow a sentence that names it. */
    public String reason(Advice advice) {
        return reason("reason", advice);
    }

    /** A sentence on what the move does, from the bundle's {@code family}, which has one for each kind of reason. */
    public String reason(String family, Advice advice) {
        Reason reason = advice.reason();
        Symbol symbol = advice.move().symbol();
        String move = move(advice.move());
        if (reason instanceof Reason.Five five) {
            return words.of(family + ".five", move, tracks(five.tracks()));
        }
        if (reason instanceof Reason.DoubleThreat threats) {
            return words.of(
                    family + ".double_threat",
                    move,
                    tracks(threats.tracks()),
                    threats.tracks().size());
        }
        if (reason instanceof Reason.Four four) {
            return words.of(
                    family + ".four", move, tracks(four.tracks()), four.cell().name());
        }
        if (reason instanceof Reason.Builds builds) {
            return words.of(family + ".builds", move, tracks(builds.tracks()), builds.stones(), symbol.name());
        }
        if (reason instanceof Reason.Blocks blocks) {
            return words.of(family + ".blocks", move, tracks(blocks.tracks()));
        }
        if (reason instanceof Reason.Spoils spoils) {
            return words.of(
                    family + ".spoils",
                    move,
                    tracks(spoils.tracks()),
                    spoils.stones(),
                    symbol.opposite().name());
        }
        return words.of(family + (reason instanceof Reason.Seals ? ".seals" : ".quiet"), move);
    }

    private String tracks(List<Track> tracks) {
        return words.list(tracks.stream().map(this::track).toList());
    }

    private String track(Track track) {
        Cell first = track.first();
        return switch (track.direction()) {
            case ROW -> words.of("track.row", first.row() + 1);
            case COLUMN -> words.of("track.column", first.name().substring(0, 1));
            case DOWN_RIGHT, DOWN_LEFT ->
                words.of("track.diagonal", first.name(), track.last().name());
        };
    }
}
