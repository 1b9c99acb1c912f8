package orderandchaos.discord.tournament;

import java.util.function.Function;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Entrant;
import orderandchaos.play.tournament.Organisers;
import orderandchaos.play.tournament.Pairing;
import orderandchaos.play.tournament.PairingResult;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.Tournaments;

/** What organisers press. Every press is checked afresh, since a role can be taken away while a panel is open. */
public record OrganiserControls(Tournaments tournaments, Organisers organisers, TournamentUpdater messages)
        implements Controls {
    static final String FEATURE = "organise";

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        ifOrganiser(
                press,
                () -> press.onSuccess(
                        find(press, press.id().number(0)).require(found -> !found.isOver(), Because.TOURNAMENT_OVER),
                        tournament -> act(tournament, press)));
    }

    /** The tournament, if the caller may see it. Every id that a control holds is looked up here. */
    Result<Tournament> find(Call call, long id) {
        return viewer(call).ifSeen(tournaments.find(call.place().serverId(), id));
    }

    TournamentViewer viewer(Call call) {
        return TournamentViewer.of(call, isOrganiser(call));
    }

    boolean isOrganiser(Call call) {
        return call.managesServer()
                || organisers
                        .role(call.place().serverId())
                        .filter(call::hasRole)
                        .isPresent();
    }

    void ifOrganiser(Call call, Runnable next) {
        if (isOrganiser(call)) {
            next.run();
        } else {
            call.refuse(Because.NOT_AN_ORGANISER);
        }
    }

    private void act(Tournament tournament, Press press) {
        ComponentId id = press.id();
        Wording words = press.words();
        OrganiserView view = new OrganiserView(words, tournament);
        switch (id.action()) {
            case "start" ->
                press.onSuccess(
                        organisers.start(tournament.id(), press.message()),
                        started -> messages.show(started.id(), press));
            case "open" -> press.tell(view.panel(words.of("organise.panel")));
            case "panel" -> press.replace(view.panel(words.of("organise.panel")));
            case "players" -> press.replace(view.players(id.integer(1)));
            case "results" -> press.replace(view.results(id.integer(1)));
            case "ask_cancel" -> press.replace(view.askToCancel());
            case "ask_remove" ->
                press.onSuccess(
                        entrant(tournament, choice(press).number(0)),
                        player -> press.replace(view.askToRemove(player)));
            case "ask_verdict" ->
                press.onSuccess(
                        pairing(tournament, choice(press), 0), pairing -> press.replace(view.askForVerdict(pairing)));
            case "cancel" ->
                conclude(
                        press,
                        organisers.cancel(tournament.serverId(), tournament.id()),
                        text -> text.outcome(text::name));
            case "remove" ->
                press.onSuccess(
                        entrant(tournament, id.number(1)),
                        player -> conclude(
                                press,
                                organisers.remove(tournament.serverId(), tournament.id(), player.id()),
                                text -> words.of("organise.removed", text.name(player))));
            case "correct" ->
                press.onSuccess(pairing(tournament, id, 1), pairing -> correct(tournament, pairing, press));
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void correct(Tournament tournament, Pairing pairing, Press press) {
        PairingResult result = press.value(PairingResult.class);
        Wording words = press.words();
        conclude(
                press,
                organisers.correct(tournament.serverId(), tournament.id(), pairing, result),
                text -> words.of(
                        "organise.corrected",
                        words.of(
                                "verdict",
                                result,
                                text.name(text.player(pairing.first())),
                                text.name(text.player(pairing.second())))));
    }

    private void conclude(Press press, Result<Tournament> result, Function<TournamentText, String> report) {
        press.onSuccess(result, changed -> {
            press.replace(new OrganiserView(press.words(), changed)
                    .panel(report.apply(new TournamentText(press.words(), changed))));
            messages.show(changed.id(), press);
        });
    }

    private static ComponentId choice(Press press) {
        return ComponentId.parse(press.value());
    }

    private static Result<Player> entrant(Tournament tournament, long playerId) {
        return Result.of(tournament.entrantWithPlayerId(playerId).map(Entrant::player), Because.NO_SUCH_ENTRANT);
    }

    /** The pairing whose round and seeds an id holds, from that argument on. */
    private static Result<Pairing> pairing(Tournament tournament, ComponentId id, int from) {
        return Result.of(
                tournament.correctable().stream()
                        .filter(pairing -> pairing.round() == id.integer(from)
                                && pairing.first() == id.integer(from + 1)
                                && pairing.second() == id.integer(from + 2))
                        .findFirst(),
                Because.RESULT_STANDS);
    }
}
