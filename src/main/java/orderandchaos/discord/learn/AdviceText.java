package orderandchaos.discord.learn;

import java.util.List;
import orderandchaos.discord.Text;
import orderandchaos.engine.review.Advice;
import orderandchaos.engine.review.Reason;
import orderandchaos.engine.review.Threat;
import orderandchaos.engine.review.Track;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symbol;

/** Words moves, the lines of the board, and the reasons for a move. */
final class AdviceText {
    private AdviceText() {}

    static String move(Move move) {
        return Text.of("advice.move", move.symbol().name(), move.cell().name());
    }

    /** What the move does, to follow "it" or "which". */
    static String reason(Advice advice) {
        Reason reason = advice.reason();
        Symbol symbol = advice.move().symbol();
        if (reason instanceof Reason.Five five) {
            return Text.of("reason.five", tracks(five.tracks()));
        }
        if (reason instanceof Reason.DoubleThreat threats) {
            return Text.of(
                    "reason.double_threat",
                    tracks(threats.tracks()),
                    threats.tracks().size());
        }
        if (reason instanceof Reason.Four four) {
            return Text.of("reason.four", tracks(four.tracks()), four.cell().name());
        }
        if (reason instanceof Reason.Builds builds) {
            return Text.of("reason.builds", tracks(builds.tracks()), builds.stones(), symbol.name());
        }
        if (reason instanceof Reason.Blocks blocks) {
            return Text.of("reason.blocks", tracks(blocks.tracks()));
        }
        if (reason instanceof Reason.Spoils spoils) {
            return Text.of(
                    "reason.spoils",
                    tracks(spoils.tracks()),
                    spoils.stones(),
                    symbol.opposite().name());
        }
        return Text.of(reason instanceof Reason.Seals ? "reason.seals" : "reason.quiet");
    }

    static String threat(Threat threat) {
        return Text.of("advice.threat", move(threat.completion()), track(Track.of(threat.line())));
    }

    /** As in "a, b and c". */
    static String list(List<String> items) {
        int last = items.size() - 1;
        return last == 0
                ? items.get(0)
                : Text.of("advice.and", String.join(", ", items.subList(0, last)), items.get(last));
    }

    private static String tracks(List<Track> tracks) {
        return list(tracks.stream().map(AdviceText::track).toList());
    }

    private static String track(Track track) {
        Cell first = track.first();
        return switch (track.direction()) {
            case ROW -> Text.of("track.row", first.row() + 1);
            case COLUMN -> Text.of("track.column", first.name().substring(0, 1));
            case DOWN_RIGHT, DOWN_LEFT ->
                Text.of(
                        track.isLong() ? "track.long_diagonal" : "track.diagonal",
                        first.name(),
                        track.last().name());
        };
    }
}
