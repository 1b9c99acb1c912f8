package orderandchaos.discord.tournament;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Format;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.TournamentMessage;

/** What a tournament tells its channel, once. Each is empty if it is no longer true by the time that it is posted. */
record NewsView(TournamentMessage message, Tournament tournament, TournamentText text) {
    private static final int PODIUM = 3;

    Optional<View> starting() {
        List<Player> players = tournament.field().stream()
                .skip(message.board())
                .limit(TournamentMessage.PLAYERS_IN_A_REMINDER)
                .map(Entrant::player)
                .filter(player -> player.preferences().pings())
                .toList();
        Instant start = tournament.date();
        return tournament.state() != Tournament.State.OPEN || start == null || players.isEmpty()
                ? Optional.empty()
                : Optional.of(ping(
                        text.words().of("tournament.starting", text.name(), Text.relative(start)),
                        players,
                        text.button(ButtonStyle.SECONDARY, "leave")));
    }

    Optional<View> overdue() {
        return tournament.state() != Tournament.State.OPEN
                ? Optional.empty()
                : Optional.of(View.note(
                        text.words().of("tournament.overdue", text.name()),
                        text.organiserButton(ButtonStyle.PRIMARY, "start")));
    }

    Optional<View> missed() {
        List<Player> players = tournament.entrants().stream()
                .filter(entrant -> entrant.presence() == Entrant.Presence.ABSENT
                        && pairings().anyMatch(pairing -> pairing.wasForfeitedBy(entrant.seed())))
                .map(Entrant::player)
                .toList();
        if (players.isEmpty() || tournament.isOver()) {
            return Optional.empty();
        }
        return Optional.of(
                tournament.takesEntries()
                        ? ping(
                                text.name() + "\n" + text.words().of("tournament.missed"),
                                players,
                                text.button(ButtonStyle.SUCCESS, "join"))
                        : ping(
                                text.name() + "\n" + text.words().of("tournament.missed_for_good"),
                                players,
                                text.standings()));
    }

    /** If the title hangs on it, it also says who holds that now. */
    Optional<View> correction() {
        return pairings()
                .filter(Pairing::corrected)
                .findFirst()
                .map(pairing -> View.ping(
                        text.title(pairing.round()) + "\n"
                                + text.words()
                                        .of(
                                                "tournament.correction",
                                                text.result(pairing, pairing.result(), text::mention))
                                + (tournament.isOver() ? "\n" + text.outcome(text::name) : ""),
                        TournamentText.pings(
                                Stream.of(pairing.first(), pairing.second()).map(text::player)),
                        text.standings()));
    }

    Optional<View> voided() {
        return pairings()
                .findFirst()
                .map(pairing -> View.note(
                        text.title(pairing.round()) + "\n"
                                + text.words()
                                        .of(
                                                "tournament.voided",
                                                text.result(pairing, PairingResult.PENDING, text::name)),
                        text.organiserButton(
                                ButtonStyle.PRIMARY, "score", pairing.round(), pairing.first(), pairing.second())));
    }

    Optional<View> end() {
        if (!tournament.isOver()) {
            return Optional.empty();
        }
        String outcome = text.name() + "\n" + text.outcome(text::mention);
        if (tournament.state() == Tournament.State.TOO_FEW) {
            return Optional.of(ping(
                    outcome, tournament.field().stream().map(Entrant::player).toList()));
        }
        List<Player> winners = tournament.winners();
        Stream<String> top = tournament.format() == Format.KNOCKOUT
                ? tournament.pairingsOf(tournament.round()).stream().map(text::line)
                : tournament.table().stream().limit(PODIUM).map(line -> text.line(line, false));
        return Optional.of(View.ping(
                winners.isEmpty() ? outcome : outcome + "\n" + top.collect(Collectors.joining("\n")),
                TournamentText.pings(winners.stream().limit(TournamentText.NAMED_WINNERS)),
                tournament.round() == 0 ? new Button[0] : new Button[] {text.standings()}));
    }

    private View ping(String news, List<Player> players, Button... buttons) {
        return View.ping(
                news + "\n" + players.stream().map(text::mention).collect(Collectors.joining(" ")),
                TournamentText.pings(players.stream()),
                buttons);
    }

    private Stream<Pairing> pairings() {
        return tournament.pairings().stream().filter(message::covers);
    }
}
