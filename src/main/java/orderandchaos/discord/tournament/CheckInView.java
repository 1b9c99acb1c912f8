package orderandchaos.discord.tournament;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Format;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.TournamentMessage;

/** The messages of a check-in: the calls, and what a player sees while they wait. */
record CheckInView(TournamentMessage message, Tournament tournament, TournamentText text) {

    /** Calls players to their matches. Everyone is mentioned, since names could be too long for one message. */
    View call() {
        Wording words = text.words();
        List<Pairing> called = called();
        List<String> lines = new ArrayList<>(List.of(text.title(message.round())));
        if (message.kind() == TournamentMessage.Kind.RECALL) {
            lines.add(words.of(called.stream().anyMatch(Pairing::replay) ? "tournament.replay" : "tournament.recall"));
        }
        deadline().ifPresent(lines::add);
        called.forEach(pairing -> lines.add(text.result(pairing, pairing.result(), text::mention)));
        Stream<Player> players = tournament.field().stream()
                .filter(entrant -> called.stream().anyMatch(pairing -> pairing.has(entrant.seed())))
                .map(Entrant::player);
        return View.ping(String.join("\n", lines), TournamentText.pings(players), text.play(), text.standings());
    }

    /** Mentions only those who have yet to check in. */
    View reminder() {
        List<Player> missing = called().stream()
                .flatMap(pairing -> Stream.of(pairing.first(), pairing.second())
                        .filter(seed ->
                                seed != requireNonNull(pairing.checkIn()).present()))
                .map(text::player)
                .toList();
        return View.ping(
                "⏰ " + text.name() + "\n" + deadline().orElseThrow() + "\n"
                        + missing.stream().map(text::mention).collect(Collectors.joining(" ")),
                TournamentText.pings(missing.stream()),
                text.play());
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
        String heading = text.title(message.round()) + "\n";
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

    /** Results would make a full call too long. Only a league's round can begin with forfeits, and it has few boards. */
    private boolean isNews(Pairing pairing) {
        return pairing.isPending()
                || pairing.result() == PairingResult.BYE
                || (tournament.format() == Format.LEAGUE && pairing.result() != PairingResult.BOTH_LOSE);
    }

    private Optional<String> deadline() {
        return called().stream()
                .flatMap(pairing -> Stream.ofNullable(pairing.checkIn()))
                .map(Pairing.CheckIn::deadline)
                .min(Comparator.naturalOrder())
                .map(first -> text.words().of("tournament.call", Text.relative(first)));
    }

    private Stream<Pairing> pairings() {
        return tournament.pairings().stream().filter(message::covers);
    }
}
