package orderandchaos.discord.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Entrant;
import orderandchaos.play.tournament.Format;
import orderandchaos.play.tournament.Pairing;
import orderandchaos.play.tournament.PairingResult;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.TournamentMessage;

/** A tournament's messages other than its card. */
record TournamentMessageView(TournamentMessage message, Tournament tournament, TournamentText text) {
    private static final int PODIUM = 3;

    /** Calls players to their matches. Everyone is mentioned, since names could be too long for one message. */
    View call() {
        Wording words = text.words();
        List<Pairing> called = called();
        List<String> lines = new ArrayList<>(List.of(text.name() + " · " + text.round(message.round())));
        if (message.kind() == TournamentMessage.Kind.RECALL) {
            lines.add(words.of(called.stream().anyMatch(Pairing::replay) ? "tournament.replay" : "tournament.recall"));
        }
        called.stream()
                .flatMap(pairing -> Stream.ofNullable(pairing.checkIn()))
                .findFirst()
                .ifPresent(checkIn -> lines.add(words.of("tournament.call", Text.relative(checkIn.deadline()))));
        called.forEach(pairing -> lines.add(words.of(
                "verdict",
                pairing.result(),
                text.mention(text.player(pairing.first())),
                pairing.second() == 0 ? "" : text.mention(text.player(pairing.second())))));
        Stream<Player> players = tournament.field().stream()
                .filter(entrant -> called.stream().anyMatch(pairing -> isPinged(entrant, pairing)))
                .map(Entrant::player);
        return View.ping(String.join("\n", lines), TournamentText.pings(players), text.play(), text.standings());
    }

    /** The pairings that a call lists. */
    List<Pairing> called() {
        return pairings()
                .filter(pairing ->
                        message.kind() == TournamentMessage.Kind.REMINDER ? pairing.checkIn() != null : isNews(pairing))
                .toList();
    }

    /** The check-in at which the reader of a private message is still waiting. */
    Optional<Pairing> awaited() {
        return pairings()
                .filter(pairing ->
                        pairing.checkIn() != null && pairing.checkIn().present() != 0)
                .filter(pairing ->
                        text.player(requireNonNull(pairing.checkIn()).present()).id() == message.playerId())
                .findFirst();
    }

    View waiting() {
        Wording words = text.words();
        String heading = text.name() + " · " + text.round(message.round()) + "\n";
        return awaited()
                .map(pairing -> {
                    Pairing.CheckIn checkIn = requireNonNull(pairing.checkIn());
                    String opponent = text.name(text.player(pairing.opponentOf(checkIn.present())));
                    return View.note(
                            heading + words.of("tournament.waiting", opponent, Text.relative(checkIn.deadline())));
                })
                .orElseGet(() -> View.note(
                        heading
                                + words.of("tournament.waited")
                                + pairings()
                                        .map(pairing -> "\n" + text.line(pairing))
                                        .collect(Collectors.joining()),
                        text.standings()));
    }

    View end() {
        List<String> lines = new ArrayList<>(List.of(text.name(), text.outcome(text::mention)));
        if (tournament.state() == Tournament.State.TOO_FEW) {
            List<Player> field =
                    tournament.field().stream().map(Entrant::player).toList();
            field.forEach(player -> lines.add(text.mention(player)));
            return View.ping(String.join("\n", lines), TournamentText.pings(field.stream()));
        }
        List<Player> winners = tournament.winners();
        if (!winners.isEmpty()) {
            lines.addAll(
                    tournament.format() == Format.KNOCKOUT
                            ? tournament.pairingsOf(tournament.round()).stream()
                                    .map(text::line)
                                    .toList()
                            : tournament.table().stream()
                                    .limit(PODIUM)
                                    .map(line -> text.line(line, false))
                                    .toList());
        }
        Button[] buttons = tournament.round() == 0 ? new Button[0] : new Button[] {text.standings()};
        return View.ping(
                String.join("\n", lines),
                TournamentText.pings(winners.stream().limit(TournamentText.NAMED_WINNERS)),
                buttons);
    }

    /** Results would make a full call too long. Only a league's round can begin with forfeits, and it has few boards. */
    private boolean isNews(Pairing pairing) {
        return pairing.isPending()
                || pairing.result() == PairingResult.BYE
                || (tournament.format() == Format.LEAGUE && pairing.result() != PairingResult.BOTH_LOSE);
    }

    /** A reminder spares whoever has checked in. */
    private boolean isPinged(Entrant entrant, Pairing pairing) {
        Pairing.CheckIn checkIn = pairing.checkIn();
        boolean present = checkIn != null && checkIn.present() == entrant.seed();
        return pairing.has(entrant.seed()) && !(present && message.kind() == TournamentMessage.Kind.REMINDER);
    }

    private Stream<Pairing> pairings() {
        return tournament.pairings().stream().filter(message::covers);
    }
}
