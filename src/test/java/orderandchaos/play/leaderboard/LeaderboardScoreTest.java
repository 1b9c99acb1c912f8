package orderandchaos.play.leaderboard;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import orderandchaos.engine.Level;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.result.GameResult;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;
import org.junit.jupiter.api.Test;

class LeaderboardScoreTest {
    @Test
    void featsRankByTheHarderLevelThenTheOtherThenMoves() {
        List<LeaderboardScore> bestFirst = List.of(
                new LeaderboardScore.BestAiWins(Level.HARD, 18, Level.EASY, 0, false),
                new LeaderboardScore.BestAiWins(Level.HARD, 5, null, 0, false),
                new LeaderboardScore.BestAiWins(Level.HARD, 18, null, 0, false),
                LeaderboardScore.BestAiWins.NONE.after(win(1, Side.CHAOS, Level.HARD, 36)),
                new LeaderboardScore.BestAiWins(Level.MEDIUM, 5, Level.MEDIUM, 0, false));

        assertThat(bestFirst.stream().map(LeaderboardScore::sortKey))
                .isSortedAccordingTo(Comparator.reverseOrder())
                .doesNotHaveDuplicates();
    }

    @Test
    void onlyABetterWinChangesAFeat() {
        LeaderboardScore.BestAiWins feats =
                LeaderboardScore.BestAiWins.NONE.after(win(1, Side.ORDER, Level.MEDIUM, 15));

        assertThat(feats.after(win(2, Side.ORDER, Level.MEDIUM, 15))).isEqualTo(feats);
        assertThat(feats.after(win(2, Side.ORDER, Level.EASY, 9))).isEqualTo(feats);
        assertThat(feats.after(win(2, Side.ORDER, Level.MEDIUM, 13)))
                .isEqualTo(new LeaderboardScore.BestAiWins(Level.MEDIUM, 7, null, 2, false));
        assertThat(feats.after(win(2, Side.ORDER, Level.HARD, 36)))
                .isEqualTo(new LeaderboardScore.BestAiWins(Level.HARD, 18, null, 2, false));
        assertThat(feats.after(win(2, Side.CHAOS, Level.EASY, 36)))
                .isEqualTo(new LeaderboardScore.BestAiWins(Level.MEDIUM, 8, Level.EASY, 2, false));
    }

    @Test
    void ratingsRankAsTheyAreShownAndAboveAllWhoAreStillPlacing() {
        long sure = new LeaderboardScore.Rated(new Rating(1500.4, 60, 0.06), false).sortKey();
        long equal = new LeaderboardScore.Rated(new Rating(1499.6, 200, 0.06), false).sortKey();
        long higher = new LeaderboardScore.Rated(new Rating(1501, 250, 0.06), false).sortKey();
        long placing = new LeaderboardScore.Rated(new Rating(2500, 60, 0.06), true).sortKey();

        assertThat(sure).isEqualTo(equal).isLessThan(higher).isGreaterThan(placing);
    }

    private static GameResult win(long endOrder, Side side, Level level, int stones) {
        boolean order = side == Side.ORDER;
        return new GameResult(
                endOrder,
                Instant.EPOCH,
                GameKind.AI,
                0,
                false,
                order ? 1 : 0,
                order ? 0 : 1,
                level,
                side,
                order ? Ending.FIVE : Ending.FULL_BOARD,
                stones,
                false,
                RatingPool.NONE,
                true,
                false);
    }
}
