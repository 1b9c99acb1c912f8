package orderandchaos.play.match;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.rules.MatchOutcome;
import org.junit.jupiter.api.BeforeEach;

/** Matches on a real database, with a listener that notes what it hears. */
public abstract class WithMatches extends WithPlay {
    protected static final String FIVE_IN_3 = "a1X b1X c1X d1X e1X";
    protected static final String FIVE_IN_4 = "a6O a1X b1X c1X d1X f6O e1X";

    protected final List<FinishedMatch> ended = new ArrayList<>();
    protected final List<FinishedMatch> voided = new ArrayList<>();

    @BeforeEach
    @Override
    protected void open() {
        super.open();
        matches.addListener(new MatchListener() {
            @Override
            public void ended(FinishedMatch match) {
                ended.add(match);
            }

            @Override
            public void voided(FinishedMatch match) {
                voided.add(match);
            }
        });
    }

    /** Game 1 of a match that is rated if the cap allows. */
    protected Game match(Person order, Person chaos) {
        return match(order, chaos, true);
    }

    protected Game match(Person order, Person chaos, boolean rated) {
        MessageRef ref = ref();
        Offer offer =
                ok(challenges.issue(order, new Challenges.Request(chaos, SideChoice.ORDER, null, rated, true), ref));
        return ok(challenges.accept(chaos, offer.id(), ref));
    }

    /** Plays a whole match, and gives its game 2. */
    protected Game match(Person order, Person chaos, String first, String second) {
        return play(second(play(match(order, chaos), first)), second);
    }

    protected Game second(Game first) {
        return database.read(() -> gameTable.secondAfter(first.id())).orElseThrow();
    }

    /** Wins, draws and losses. */
    protected String matchesOf(Person person) {
        MatchRecord all =
                database.read(() -> play.tables.matches.of(player(person).id()));
        return all.wins() + "-" + all.draws() + "-" + all.losses();
    }

    /** Games won and lost, as {@code /stats} has them. */
    protected String gamesOf(Person person) {
        return rows("SELECT format('%d-%d', sum(order_wins + chaos_wins), sum(order_losses + chaos_losses)) FROM tally"
                        + " WHERE player_id = " + player(person).id())
                .get(0);
    }

    /** The one match that has ended, by its winner's name. */
    protected String outcome() {
        assertThat(ended).hasSize(1);
        FinishedMatch match = ended.get(0);
        if (match.isCancelled()) {
            return "cancelled";
        }
        Game last = requireNonNullElse(match.second(), match.first());
        return last.matchOutcome()
                .flatMap(MatchOutcome::winner)
                .map(side -> last.lineup().player(side).map(Player::name).orElse("AI"))
                .orElse("draw");
    }
}
