package orderandchaos.play.leaderboard;

import java.util.List;
import orderandchaos.engine.Level;
import orderandchaos.play.result.GameResult;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.play.result.WinLoss;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/** What earns a player their place on a board. Players with the same score and tiebreak share a place. */
public sealed interface LeaderboardScore {
    /** Higher is better. Scores are coarse, since a place is found by adding up the players at each better score. */
    long sortKey();

    /** Lower is better. */
    default long tiebreak() {
        return 0;
    }

    /** Whether too few games stand behind it for a place. Such players are listed after the rest. */
    default boolean placing() {
        return false;
    }

    /** The highest rung of the ladder, then the fewest attempts on the way there. */
    record HighestRung(int rung, int attempts) implements LeaderboardScore {
        @Override
        public long sortKey() {
            return ((long) rung << Integer.SIZE) - attempts;
        }
    }

    /** Most wins, then fewest losses. */
    record Wins(WinLoss games) implements LeaderboardScore {
        public static final Wins NONE = new Wins(WinLoss.NONE);

        @Override
        public long sortKey() {
            return ((long) games.wins() << Integer.SIZE) - games.losses();
        }
    }

    /** The rating as it is shown, in whole numbers. */
    record Rated(Rating rating, boolean placing) implements LeaderboardScore {
        /** Two friends can play so many rated games on their first day. Stored lines depend on it. */
        public static final int GAMES_TO_PLACE = 3;

        @Override
        public long sortKey() {
            return Math.round(rating.value()) - (placing ? 1L << Integer.SIZE : 0);
        }
    }

    /**
     * The hardest level beaten unassisted on each side: the harder of the two first, then the other, then the fewest
     * moves as Order, then who got there first. Only a better win changes a place, so a repeat in any form adds nothing.
     *
     * @param orderMoves the fewest moves in which {@code asOrder} was beaten
     * @param since the {@link GameResult#endOrder} of the latest improvement
     * @param oldPerfect whether the win as Order was against the Perfect of release 1.0, and has not been equalled since
     */
    record BestAiWins(
            @Nullable Level asOrder,
            int orderMoves,
            @Nullable Level asChaos,
            long since,
            boolean oldPerfect) implements LeaderboardScore {
        /** More moves than any win takes. */
        private static final int NEVER = Cell.COUNT;

        public static final BestAiWins NONE = new BestAiWins(null, NEVER, null, 0, false);

        @Override
        public long sortKey() {
            long harder = Math.max(grade(asOrder), grade(asChaos));
            long other = Math.min(grade(asOrder), grade(asChaos));
            return harder * 10_000 + other * 100 - orderMoves;
        }

        @Override
        public long tiebreak() {
            return since;
        }

        /** Takes an unassisted win against the AI. */
        public BestAiWins after(GameResult win) {
            int grade = grade(win.level());
            if (win.winner() == Side.CHAOS) {
                return grade > grade(asChaos)
                        ? new BestAiWins(asOrder, orderMoves, win.level(), win.endOrder(), oldPerfect)
                        : this;
            }
            if (grade == grade(asOrder) && win.movesOfOrder() == orderMoves) {
                return new BestAiWins(asOrder, orderMoves, asChaos, since, oldPerfect && win.isAgainstOldPerfect());
            }
            boolean better = grade > grade(asOrder) || (grade == grade(asOrder) && win.movesOfOrder() < orderMoves);
            return better
                    ? new BestAiWins(
                            win.level(), win.movesOfOrder(), asChaos, win.endOrder(), win.isAgainstOldPerfect())
                    : this;
        }

        private static int grade(@Nullable Level level) {
            return level == null ? 0 : 1 + List.of(Level.values()).indexOf(level);
        }
    }

    /** Most match points, a win being worth two draws, and then fewest losses. */
    record Points(MatchRecord matches) implements LeaderboardScore {
        public double points() {
            return matches.wins() + matches.draws() / 2.0;
        }

        @Override
        public long sortKey() {
            return ((2L * matches.wins() + matches.draws()) << Integer.SIZE) - matches.losses();
        }
    }

    /** Most of something, such as daily puzzles solved at the first try. */
    record Count(int number) implements LeaderboardScore {
        @Override
        public long sortKey() {
            return (long) number << Integer.SIZE;
        }
    }
}
