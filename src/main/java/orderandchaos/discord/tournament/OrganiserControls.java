package orderandchaos.discord.tournament;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import java.util.function.Function;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Amendments;
import orderandchaos.play.tournament.Organisers;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.Tournaments;

/** What organisers press. Every press is checked afresh, since a role can be taken away while a panel is open. */
public record OrganiserControls(
        Tournaments tournaments, Organisers organisers, Amendments amendments, TournamentUpdater messages)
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
                        find(press, press.id().number(0)).require(amendments::areOpen, Because.TOURNAMENT_OVER),
                        tournament -> act(tournament, press)));
    }

    /** For a manager who has just voided a game: what its tournament match should score, if that is theirs to say. */
    public Optional<View> questionAfterVoid(Call call, long gameId) {
        return tournaments
                .ofGame(gameId)
                .filter(viewer(call)::sees)
                .flatMap(tournament ->
                        amendments.restingOnVoided(tournament, gameId).map(view(call, tournament)::askAfterVoid));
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
        OrganiserView view = view(press, tournament);
        long serverId = tournament.serverId();
        switch (id.action()) {
            case "start" ->
                press.onSuccess(
                        organisers.start(tournament.id(), press.message()),
                        started -> messages.show(started.id(), press));
            case "open" -> press.tell(view.panel());
            case "panel" -> press.replace(view.panel());
            case "form" -> press.reply().ask(view.form());
            case "edit" -> edit(tournament, press);
            case "extend" -> conclude(press, organisers.extend(serverId, tournament.id()), OrganiserControls::extended);
            case "pause" ->
                conclude(
                        press,
                        organisers.setPaused(serverId, tournament.id(), true),
                        any -> words.of("tournament.paused"));
            case "resume" ->
                conclude(
                        press,
                        organisers.setPaused(serverId, tournament.id(), false),
                        any -> words.of("organise.resumed"));
            case "ask_cancel" -> press.replace(view.askToCancel());
            case "cancel" ->
                conclude(
                        press,
                        organisers.cancel(serverId, tournament.id()),
                        any -> words.of("tournament_end", Tournament.State.CANCELLED));
            case "players" -> press.replace(view.players(id.integer(1)));
            case "ask_remove" ->
                press.onSuccess(
                        entrant(tournament, press.valueAsId().number(0)),
                        player -> press.replace(view.askToRemove(player)));
            case "remove" ->
                press.onSuccess(
                        entrant(tournament, id.number(1)),
                        player -> conclude(
                                press,
                                organisers.remove(serverId, tournament.id(), player.id()),
                                any -> words.of("organise.is_out", view.text().name(player))));
            case "removed" -> press.replace(view.removed(id.integer(1)));
            case "put_back" ->
                press.onSuccess(
                        entrant(tournament, press.valueAsId().number(0)),
                        player -> conclude(
                                press,
                                amendments.putBack(serverId, tournament.id(), player.id()),
                                any -> words.of("organise.is_back", view.text().name(player))));
            case "results" -> press.replace(view.results(amendments.correctable(tournament), id.integer(1)));
            case "ask_verdict" ->
                press.onSuccess(
                        pairing(tournament, press.valueAsId(), 0),
                        pairing -> press.replace(view.askForResult(pairing)));
            case "score" ->
                press.onSuccess(pairing(tournament, id, 1), pairing -> press.tell(view.askForResult(pairing)));
            case "correct" -> correct(tournament, press, press.value(PairingResult.class), false);
            case "decide" -> correct(tournament, press, id.constant(4, PairingResult.class), true);
            default -> throw new ComponentId.UnknownException();
        }
    }

    /** Shows the start as it was understood. */
    private void edit(Tournament tournament, Press press) {
        String name = Text.typedName(press.typed(OrganiserView.NAME_FIELD));
        conclude(
                press,
                tournaments.edit(tournament.serverId(), tournament.id(), name, press.typed(OrganiserView.START_FIELD)),
                view -> view.tournament().state() == Tournament.State.OPEN
                        ? view.text().start()
                        : view.words().of("organise.renamed"));
    }

    private void correct(Tournament tournament, Press press, PairingResult result, boolean confirmed) {
        press.onSuccess(pairing(tournament, press.id(), 1), pairing -> {
            Result<Tournament> corrected =
                    amendments.correct(tournament.serverId(), tournament.id(), pairing, result, confirmed);
            if (corrected.equals(Result.refused(Because.DECIDES_TITLE))) {
                press.replace(view(press, tournament).askToDecideTitle(pairing, result));
            } else {
                conclude(
                        press,
                        corrected,
                        view -> view.words()
                                .of("organise.corrected", view.text().result(pairing, result, view.text()::name)));
            }
        });
    }

    private void conclude(Press press, Result<Tournament> result, Function<OrganiserView, String> report) {
        press.onSuccess(result, changed -> {
            OrganiserView view = view(press, changed);
            press.replace(view.panel(report.apply(view)));
            messages.show(changed.id(), press);
        });
    }

    private static String extended(OrganiserView view) {
        Pairing.CheckIn checkIn =
                requireNonNull(view.tournament().checkingIn().get(0).checkIn());
        return view.words().of("organise.extended", Text.relative(checkIn.deadline()));
    }

    private static OrganiserView view(Call call, Tournament tournament) {
        return new OrganiserView(call.words(), tournament, new TournamentText(call.words(), tournament));
    }

    private static Result<Player> entrant(Tournament tournament, long playerId) {
        return Result.of(tournament.entrantWithPlayerId(playerId).map(Entrant::player), Because.NO_SUCH_ENTRANT);
    }

    /** The pairing whose round and seeds an id holds, from that argument on. */
    private Result<Pairing> pairing(Tournament tournament, ComponentId id, int from) {
        return Result.of(
                amendments.correctable(tournament).stream()
                        .filter(pairing -> pairing.round() == id.integer(from)
                                && pairing.first() == id.integer(from + 1)
                                && pairing.second() == id.integer(from + 2))
                        .findFirst(),
                Because.RESULT_STANDS);
    }
}
