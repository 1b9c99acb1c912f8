package orderandchaos.discord.board;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.board.BoardPing;
import orderandchaos.play.board.Ping;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.rules.Side;

/** The message that holds some boards' current pings: a sentence for one game, or a line for each kind. */
public final class PingView {
    /** The feature and action that answer its button. */
    public static final String REPOST = "repost";

    public static final String PINGED = "pinged";

    private PingView() {}

    static View of(List<BoardPing> pings) {
        Wording words = Wording.in(commonestLanguage(pings));
        // A tournament's board can be taken to any channel, whose readers must not learn the pairing from its ping.
        boolean detailed = pings.get(0).game().kind() != GameKind.TOURNAMENT
                && pings.stream().map(ping -> ping.game().id()).distinct().count() == 1;
        boolean tournament = pings.stream().allMatch(ping -> ping.game().kind() == GameKind.TOURNAMENT)
                && pings.stream().anyMatch(ping -> ping.game().isLive());
        return View.ping(
                detailed ? sentence(words, pings) : lines(words, pings),
                userIds(pings).mapToLong(Long::longValue).toArray(),
                Button.primary(
                        ComponentId.write(REPOST, PINGED), words.of(tournament ? "ping.play" : "ping.show_board")));
    }

    private static String sentence(Wording words, List<BoardPing> pings) {
        BoardPing first = pings.get(0);
        Game game = first.game();
        Ping ping = first.current().orElseThrow();
        Side named = ping.kind() == Ping.Kind.TIMEOUT
                ? game.mover()
                : ping.sides().iterator().next().opponent();
        return words.of(
                "ping",
                ping.kind(),
                mentions(pings),
                Names.bold(Names.of(words, game, named, first.board().sides())),
                words.side(named.opponent()),
                game.isLive() ? Text.relative(game.live().timer().deadline()) : "");
    }

    private static String lines(Wording words, List<BoardPing> pings) {
        return pings.stream()
                .collect(groupingBy(ping -> ping.current().orElseThrow().kind()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByKey())
                .map(kind -> words.of("pings", kind.getKey(), mentions(kind.getValue())))
                .collect(joining("\n"));
    }

    private static String mentions(List<BoardPing> pings) {
        return userIds(pings).map(Text::mention).collect(joining(" "));
    }

    private static Stream<Long> userIds(List<BoardPing> pings) {
        return pings.stream()
                .flatMap(ping -> ping.userIds(ping.current().orElseThrow()).stream())
                .distinct();
    }

    private static Locale commonestLanguage(List<BoardPing> pings) {
        return pings.stream()
                .collect(groupingBy(ping -> ping.board().ref().language(), LinkedHashMap::new, counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .orElseThrow()
                .getKey();
    }
}
