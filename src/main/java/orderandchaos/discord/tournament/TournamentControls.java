package orderandchaos.discord.tournament;

import java.util.Optional;
import java.util.function.Consumer;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.tournament.CheckIns;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.Tournaments;

/** What players press. An id holds the tournament's number, or on a board or its ping the game's. */
public record TournamentControls(
        Tournaments tournaments,
        CheckIns checkIns,
        OrganiserControls organisers,
        TournamentUpdater messages,
        Boards boards)
        implements Controls {
    static final String FEATURE = BoardView.TOURNAMENT;

    /** Opens a tournament's table or bracket privately. */
    public static Button standingsButton(Wording words, long tournamentId) {
        return Button.secondary(
                ComponentId.write(FEATURE, "standings", tournamentId), words.of("tournament.button.standings"));
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        long number = id.number(0);
        switch (id.action()) {
            case "join" -> join(number, press);
            case "leave" -> find(press, number, tournament -> askOrLeave(tournament, press));
            case "quit" -> find(press, number, tournament -> leave(number, press, press::replace));
            case "stay" -> press.replace(View.note(press.words().of("tournament.stayed")));
            case "play" -> find(press, number, tournament -> play(number, press));
            case "game_play" -> ofGame(press, number, tournament -> play(tournament.id(), press));
            case "standings" -> find(press, number, tournament -> standings(tournament, press));
            case "game_standings" -> ofGame(press, number, tournament -> standings(tournament, press));
            case "table" ->
                find(
                        press,
                        number,
                        tournament -> press.replace(new StandingsView(press.words(), tournament).table(id.integer(1))));
            case "round" ->
                find(
                        press,
                        number,
                        tournament -> press.replace(
                                new StandingsView(press.words(), tournament).round(id.integer(1), id.integer(2))));
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void find(Press press, long id, Consumer<Tournament> next) {
        press.onSuccess(organisers.find(press, id), next);
    }

    private void ofGame(Press press, long gameId, Consumer<Tournament> next) {
        press.onSuccess(
                organisers.viewer(press).ifSeen(Result.of(tournaments.ofGame(gameId), Because.UNKNOWN_TOURNAMENT)),
                next);
    }

    /** Having played in it is not enough: its rounds are called in its channel. */
    private void join(long id, Press press) {
        press.onSuccess(
                tournaments
                        .find(press.place().serverId(), id)
                        .require(found -> found.isHeldIn(press.visible()), Because.UNKNOWN_TOURNAMENT)
                        .then(found -> tournaments.join(press.person(), id, press.message())),
                joined -> welcome(joined, press));
    }

    private void welcome(Tournament tournament, Press press) {
        messages.show(tournament.id(), press);
        Wording words = press.words();
        boolean pings = tournament
                .entrantOf(press.userId())
                .orElseThrow()
                .player()
                .preferences()
                .pings();
        String key = tournament.state() == Tournament.State.OPEN ? "tournament.joined" : "tournament.joined_late";
        press.tell(words.of(key, new TournamentText(words, tournament).name()) + "\n"
                + words.of(pings ? "tournament.pings_on" : "tournament.pings_off"));
    }

    /** Asks first if leaving forfeits a match, or if there is no way back in. */
    private void askOrLeave(Tournament tournament, Press press) {
        Optional<Entrant> entrant = tournament.entrantOf(press.userId()).filter(Entrant::isIn);
        boolean forfeits = entrant.flatMap(found -> tournament.pairingOf(found, tournament.round()))
                .map(Pairing::checkIn)
                .isPresent();
        if (tournament.isOver() || entrant.isEmpty() || (tournament.takesEntries() && !forfeits)) {
            leave(tournament.id(), press, press::tell);
            return;
        }
        TournamentText text = new TournamentText(press.words(), tournament);
        press.tell(View.note(
                press.words()
                        .of(
                                tournament.takesEntries() ? "tournament.forfeit_question" : "tournament.leave_question",
                                text.name()),
                text.button(ButtonStyle.DANGER, "quit"),
                text.button(ButtonStyle.SECONDARY, "stay")));
    }

    private void leave(long id, Press press, Consumer<View> answer) {
        press.onSuccess(tournaments.leave(press.userId(), id, press.message()), tournament -> {
            messages.show(id, press);
            Wording words = press.words();
            boolean playing = tournament
                    .entrantOf(press.userId())
                    .flatMap(entrant -> tournament.pairingOf(entrant, tournament.round()))
                    .filter(Pairing::isBeingPlayed)
                    .isPresent();
            boolean mayReturn = tournament.state() == Tournament.State.RUNNING && tournament.takesEntries();
            answer.accept(View.note(words.of(
                            mayReturn ? "tournament.left_for_now" : "tournament.left",
                            new TournamentText(words, tournament).name())
                    + (playing ? "\n" + words.of("tournament.play_on") : "")));
        });
    }

    private void play(long id, Press press) {
        press.onSuccess(checkIns.play(press.userId(), id, press.message(), press.privateFollowUp()), game -> {
            press.reply().defer();
            game.ifPresentOrElse(started -> boards.changed(started.id()), () -> messages.askToWait(id));
        });
    }

    private static void standings(Tournament tournament, Press press) {
        press.tell(new StandingsView(press.words(), tournament).opening(press.userId()));
    }
}
