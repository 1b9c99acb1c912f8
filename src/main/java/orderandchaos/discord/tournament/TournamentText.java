package orderandchaos.discord.tournament;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.pairing.Standing;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Format;
import orderandchaos.play.tournament.Tournament;

/** The lines and buttons that a tournament's messages share. */
final class TournamentText {
    static final int NAMED_WINNERS = 8;
    private static final List<String> QUARTERS = List.of("", "¼", "½", "¾");

    private final Wording words;
    private final Tournament tournament;
    private final EntrantNames names;

    TournamentText(Wording words, Tournament tournament) {
        this.words = words;
        this.tournament = tournament;
        this.names = new EntrantNames(words, tournament);
    }

    Wording words() {
        return words;
    }

    String name() {
        return Names.bold(tournament.name());
    }

    String heading() {
        return "### " + Text.escape(tournament.name());
    }

    String name(Player player) {
        return Names.bold(label(player));
    }

    /** A name without markup, for a menu. */
    String label(Player player) {
        return names.of(player);
    }

    /** A mention, which notifies only those who are also in {@link #pings}. */
    String mention(Player player) {
        return player.isForgotten() ? name(player) : Text.mention(player.userId());
    }

    static long[] pings(Stream<Player> players) {
        return players.filter(
                        player -> !player.isForgotten() && player.preferences().pings())
                .mapToLong(Player::userId)
                .toArray();
    }

    /** At least one player, of whom only so many are named. */
    String some(List<Player> players, int named, Function<Player, String> naming) {
        return words.list(players.stream().map(naming).toList(), named);
    }

    String round(int number) {
        int toGo = tournament.rounds() - number;
        return tournament.format() == Format.KNOCKOUT && toGo <= 2
                ? words.of("tournament.stage", toGo)
                : words.of("tournament.round", number, tournament.rounds());
    }

    /** The first line of a message about one round. */
    String title(int round) {
        return name() + " · " + round(round);
    }

    /** When an open tournament starts. */
    String start() {
        Instant start = tournament.date();
        return start == null
                ? words.of("tournament.starts_by_hand")
                : words.of("tournament.starts_at", Text.relative(start), date(start, 'F'));
    }

    /** How a tournament that is over ended. */
    String outcome(Function<Player, String> naming) {
        if (tournament.state() != Tournament.State.FINISHED) {
            return words.of("tournament_end", tournament.state());
        }
        List<Player> winners = tournament.winners();
        if (winners.isEmpty()) {
            return words.of("tournament.no_winner");
        }
        String won = words.of("tournament.won", winners.size(), some(winners, NAMED_WINNERS, naming));
        return tournament.round() == tournament.rounds()
                ? won
                : won + "\n-# " + words.of("tournament.ended_early", tournament.round(), tournament.rounds());
    }

    /** A line of the table of a Swiss or a league. */
    String line(Standing line, boolean tiebreaks) {
        String key = !tiebreaks
                ? "tournament.line"
                : tournament.format() == Format.SWISS ? "tournament.line_swiss" : "tournament.line_league";
        String text = words.of(
                key,
                tournament.hasPlaces() ? line.place() : "–",
                words.of(
                        "presence",
                        line.entrant().presence(),
                        name(line.entrant().player())),
                points(line.points()),
                points(line.buchholz()),
                points(line.sonnebornBerger()));
        return marked(
                text,
                tournament.pairings().stream().anyMatch(pairing -> pairing.corrected() && pairing.has(line.seed())));
    }

    String line(Pairing pairing) {
        String first = seeded(pairing.first());
        String second = pairing.second() == 0 ? "" : seeded(pairing.second());
        Pairing.CheckIn checkIn = pairing.checkIn();
        if (checkIn != null) {
            return words.of("tournament.checking_in", first, second, Text.relative(checkIn.deadline()));
        }
        if (pairing.isBeingPlayed() && !tournament.isOver()) {
            return words.of("tournament.playing", first, second);
        }
        return pairing.result() == PairingResult.DRAW && tournament.format() == Format.KNOCKOUT
                ? words.of("tournament.higher_seed", first, second)
                : marked(words.of("verdict", pairing.result(), first, second), pairing.corrected());
    }

    /** A pairing's players with that result. */
    String result(Pairing pairing, PairingResult result, Function<Player, String> naming) {
        return words.of(
                "verdict",
                result,
                naming.apply(player(pairing.first())),
                pairing.second() == 0 ? "" : naming.apply(player(pairing.second())));
    }

    Player player(int seed) {
        return tournament.seeded(seed).player();
    }

    /** A button of {@link TournamentControls} whose label is named after its action. */
    Button button(ButtonStyle style, String action) {
        return Button.of(
                style,
                ComponentId.write(TournamentControls.FEATURE, action, tournament.id()),
                words.of("tournament.button." + action));
    }

    /** The same for {@link OrganiserControls}, with further arguments. */
    Button organiserButton(ButtonStyle style, String action, Object... details) {
        return Button.of(style, organiserId(action, details), words.of("organise.button." + action));
    }

    String organiserId(String action, Object... details) {
        return ComponentId.write(
                OrganiserControls.FEATURE,
                action,
                Stream.concat(Stream.of(tournament.id()), Stream.of(details)).toArray());
    }

    Button play() {
        return button(ButtonStyle.PRIMARY, "play");
    }

    Button standings() {
        return TournamentControls.standingsButton(words, tournament.id());
    }

    static List<MessageTopLevelComponent> withButtons(MessageTopLevelComponent top, List<Button> buttons) {
        List<MessageTopLevelComponent> parts = new ArrayList<>(List.of(top));
        parts.addAll(View.inRows(buttons));
        return parts;
    }

    /** Each reader's client shows this in their own zone: {@code F} is a date with its time, and {@code d} a short date. */
    static String date(Instant when, char style) {
        return "<t:" + when.getEpochSecond() + ":" + style + ">";
    }

    private String marked(String line, boolean corrected) {
        return corrected ? words.of("tournament.corrected", line) : line;
    }

    private String seeded(int seed) {
        String name = name(player(seed));
        return tournament.format() == Format.KNOCKOUT ? words.of("tournament.seeded", seed, name) : name;
    }

    private static String points(double points) {
        int quarters = (int) Math.round(points * 4);
        return (quarters > 0 && quarters < 4 ? "" : Integer.toString(quarters / 4)) + QUARTERS.get(quarters % 4);
    }
}
