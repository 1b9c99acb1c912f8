package orderandchaos.play.result;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.stream.IntStream;
import orderandchaos.play.Rebuild;
import orderandchaos.play.WithPlay;
import orderandchaos.play.game.Game;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.lobby.Offer;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.standings.Opposition;
import org.junit.jupiter.api.Test;

/** Which games go on the boards of wins. */
class MostWinsTest extends WithPlay {
    @Test
    void aGameNeedsNineStonesOrAFive() {
        ok(games.resign(
                bob.userId(),
                play(game(ann, bob), "a1X b2O a2X b1O c1X d1O e1X f1O").id()));
        assertThat(wins(ann)).isEqualTo(WinLoss.NONE);
        assertThat(wins(bob)).isEqualTo(WinLoss.NONE);

        beat(ann, bob);
        play(game(ann, bob), "a1X b1X c1X d1X e1X");

        assertThat(wins(ann)).isEqualTo(new WinLoss(2, 0));
        assertThat(wins(bob)).isEqualTo(new WinLoss(0, 2));
        assertThat(database.read(() -> play.tables.tallies.of(player(ann).id()))
                        .get(Opposition.PEOPLE)
                        .total())
                .isEqualTo(new WinLoss(3, 0));
    }

    @Test
    void onlyAPairsFirstGamesOfADayCountRatedOrNot() {
        ok(games.resign(bob.userId(), play(unrated(ann, bob), "a1X b2O").id()));
        IntStream.range(0, 2).forEach(any -> play(unrated(ann, bob), ORDER_WINS));
        IntStream.range(0, 2).forEach(any -> beat(bob, ann));
        play(unrated(ann, bob), ORDER_WINS);
        assertThat(wins(ann)).isEqualTo(new WinLoss(2, 1));

        beat(ann, cat);
        clock.advance(Duration.ofDays(1));
        beat(ann, bob);

        assertThat(wins(ann)).isEqualTo(new WinLoss(4, 1));
    }

    @Test
    void neitherAVoidNorARebuildLetsAGameIn() {
        Game first = beat(ann, bob);
        IntStream.range(0, 3).forEach(any -> beat(ann, bob));

        database.run(() -> referee.voidGame(stored(first)));
        assertThat(wins(ann).wins()).isEqualTo(2);
        Rebuild.standings(play);

        assertThat(wins(ann).wins()).isEqualTo(2);
    }

    @Test
    void gamesBegunUnderTheFirstReleaseAlwaysCount() {
        Game last = null;
        for (int count = 0; count < 5; count++) {
            last = play(unrated(ann, bob), "a1X b2O");
            sql.run("UPDATE game SET under_1_0 = 1");
            ok(games.resign(bob.userId(), last.id()));
        }
        assertThat(wins(ann).wins()).isEqualTo(5);

        Game voided = stored(last);
        database.run(() -> referee.voidGame(voided));
        assertThat(wins(ann).wins()).isEqualTo(4);
        Rebuild.standings(play);

        assertThat(wins(ann).wins()).isEqualTo(4);
    }

    @Test
    void bothGamesOfAMatchTakeOnePlaceUnderTheCap() {
        for (int match = 0; match < 4; match++) {
            MessageRef ref = ref();
            Offer offer =
                    ok(challenges.issue(ann, new Challenges.Request(bob, SideChoice.ORDER, null, true, true), ref));
            play(ok(challenges.accept(bob, offer.id(), ref)), ORDER_WINS);
            play(games.liveOf(ann.userId()).get(0), ORDER_WINS);
        }

        assertThat(wins(ann)).isEqualTo(new WinLoss(3, 3));
    }

    private Game unrated(Person order, Person chaos) {
        MessageRef ref = ref();
        Offer offer =
                ok(challenges.issue(order, new Challenges.Request(chaos, SideChoice.ORDER, null, false, false), ref));
        return ok(challenges.accept(chaos, offer.id(), ref));
    }

    private WinLoss wins(Person person) {
        return database.read(() -> play.tables.leaderboardLines.find(
                        LeaderboardKey.of(CLUB, RankingKind.WINS),
                        player(person).id()))
                .map(score -> ((LeaderboardScore.Wins) score).games())
                .orElse(WinLoss.NONE);
    }
}
