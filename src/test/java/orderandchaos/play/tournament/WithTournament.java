package orderandchaos.play.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import orderandchaos.play.Pace;
import orderandchaos.play.Result;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import org.junit.jupiter.api.BeforeEach;

/** One tournament on the rules of play. Its players are numbered from 1, in the order of joining. */
public abstract class WithTournament extends WithPlay {
    protected final List<Tournament> finished = new ArrayList<>();
    protected Director director;
    protected Tournaments tournaments;
    protected Organisers organisers;
    protected Amendments amendments;
    protected CheckIns checkIns;
    protected TournamentMessages messages;

    protected long id;

    @Override
    @BeforeEach
    protected void open() {
        super.open();
        messages = play.tournamentMessages;
        director = play.director;
        tournaments = play.tournaments;
        organisers = play.organisers;
        checkIns = play.checkIns;
        amendments = play.amendments;
        director.addListener(new TournamentListener() {
            @Override
            public void titleDecided(Tournament tournament) {
                finished.add(tournament);
            }
        });
    }

    protected static Person person(int number) {
        return new Person(1000 + number, "player" + number, null, null);
    }

    protected void create(Format format, int entrants, String starts) {
        id = ok(tournaments.create(new Tournaments.Plan("Cup", format, Pace.ONE_MINUTE, 0, starts), ref()))
                .id();
        IntStream.rangeClosed(1, entrants).forEach(number -> ok(join(number)));
    }

    protected void start(Format format, int entrants) {
        create(format, entrants, null);
        ok(organisers.start(id, ref()));
    }

    protected void startSwiss(int entrants, int rounds) {
        id = ok(tournaments.create(new Tournaments.Plan("Cup", Format.SWISS, Pace.ONE_MINUTE, rounds, null), ref()))
                .id();
        IntStream.rangeClosed(1, entrants).forEach(number -> ok(join(number)));
        ok(organisers.start(id, ref()));
    }

    protected void leave(int number) {
        ok(tournaments.leave(person(number).userId(), id, ref()));
    }

    /** Sets a result, confirmed. */
    protected Result<Tournament> correct(int round, int index, PairingResult result) {
        return amendments.correct(CLUB, id, now().pairingsOf(round).get(index), result, true);
    }

    /** Takes the messages so far as posted. */
    protected void post() {
        sql.run("UPDATE notice SET message_id = id WHERE message_id = 0");
    }

    protected List<String> posts() {
        return rows("SELECT kind FROM notice WHERE kind NOT IN ('CARD', 'WAITING') AND tournament_id = " + id
                + " ORDER BY id");
    }

    /** The holders of the server's titles. */
    protected List<String> champions() {
        return rows("SELECT name FROM champion JOIN identity USING (player_id) ORDER BY 1");
    }

    protected Result<Tournament> join(int number) {
        return tournaments.join(person(number), id, ref());
    }

    protected Result<Optional<Game>> press(int number) {
        return checkIns.play(person(number).userId(), id, ref(), ref().next(true));
    }

    /** Checks both in, and gives game 1. */
    protected Game meet(int one, int other) {
        ok(press(one));
        return ok(press(other)).orElseThrow();
    }

    protected void win(int winner, int loser) {
        meet(winner, loser);
        resign(loser);
        resign(loser);
    }

    /** Each makes five as Order in five moves. */
    protected void draw(int one, int other) {
        play(meet(one, other), ORDER_WINS);
        play(live(one), ORDER_WINS);
    }

    protected void resign(int number) {
        ok(games.resign(person(number).userId(), live(number).id()));
    }

    protected Game live(int number) {
        return games.liveOf(person(number).userId()).get(0);
    }

    protected Tournament now() {
        return ok(tournaments.find(CLUB, id));
    }

    /** Such as {@code 1-3 FIRST_WINS}, by seeds. */
    protected List<String> round(int number) {
        return now().pairingsOf(number).stream()
                .map(pairing -> pairing.first() + "-" + pairing.second() + " " + pairing.result())
                .toList();
    }

    protected List<String> winners() {
        return now().winners().stream().map(Player::name).toList();
    }
}
