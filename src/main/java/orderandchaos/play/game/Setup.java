package orderandchaos.play.game;

import java.time.Duration;
import java.util.Optional;
import orderandchaos.play.HouseRules;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * What is settled when a game starts.
 *
 * @param serverId the server whose boards the game counts for; 0 for none, as for invites and quick matches
 * @param pace null when there is no clock
 * @param rated whether it is played under the rules for rated games, such as no Undo
 * @param waited the side that was waiting for this game to start, and is told that it has
 * @param score the wins of each seat's player in the run of rematches before this game
 * @param pool the ratings that it moves if it is rated. A game that is over its pair's daily cap is not rated, but keeps
 *     its pool for the rematches.
 * @param leg its place in a match; null for a single game. In a match, {@code score} counts matches.
 */
public record Setup(
        Mode mode,
        Lineup lineup,
        long serverId,
        @Nullable Pace pace,
        boolean rated,
        @Nullable Side waited,
        Score score,
        RatingPool pool,
        @Nullable Leg leg) {
    /** How long a game without a clock may lie idle. */
    public static final Duration IDLE_LIMIT = Duration.ofDays(7);

    public Setup {
        if (pool != RatingPool.NONE && (pool == RatingPool.GLOBAL) != (serverId == 0)) {
            throw new IllegalArgumentException("a game of server " + serverId + " cannot be in the pool " + pool);
        }
    }

    /** A single game. */
    public Setup(
            Mode mode,
            Lineup lineup,
            long serverId,
            @Nullable Pace pace,
            boolean rated,
            @Nullable Side waited,
            Score score,
            RatingPool pool) {
        this(mode, lineup, serverId, pace, rated, waited, score, pool, null);
    }

    /** A single game in the usual pool for its kind. */
    public Setup(
            Mode mode,
            Lineup lineup,
            long serverId,
            @Nullable Pace pace,
            boolean rated,
            @Nullable Side waited,
            Score score) {
        this(mode, lineup, serverId, pace, rated, waited, score, RatingPool.usualFor(mode, serverId, rated));
    }

    /** Whether the players meant it to be rated, even if their daily cap has prevented that. */
    public boolean isMeantToBeRated() {
        return rated || pool != RatingPool.NONE;
    }

    /** A game that one person starts alone. */
    static Setup solo(Mode mode, Lineup lineup, long serverId) {
        return new Setup(mode, lineup, serverId, null, false, null, Score.NONE);
    }

    /**
     * Game 1 of a match on the same terms; {@link Starter#start} starts it like any game. Only a server has a match rating, so
     * any other match is unrated, as is one against the AI.
     *
     * @param binding as in {@link Leg#binding}
     */
    public Setup asMatch(boolean binding) {
        boolean pooled = isMeantToBeRated() && serverId != 0 && mode.isBetweenPeople();
        return new Setup(
                mode,
                lineup,
                serverId,
                pace,
                rated && pooled,
                waited,
                score,
                pooled ? RatingPool.MATCH : RatingPool.NONE,
                new Leg.First(binding));
    }

    public boolean isMatch() {
        return leg != null;
    }

    /**
     * Whether an abort as Chaos bars the queue. It does not in a match, where each plays both sides, or for a player who asked
     * for a rematch and may have been long gone when it was accepted.
     */
    public boolean canBeDodged() {
        return mode == Mode.QUICK_MATCH && leg == null && waited == Side.ORDER;
    }

    /** Only a tournament binds two people to a match. */
    public boolean isInTournament() {
        return leg != null && leg.binding() && mode.isBetweenPeople();
    }

    /** Whether the players are free to start this game and to back out of it, unlike game 2 or a binding match. */
    boolean isVoluntary() {
        return leg == null || (leg instanceof Leg.First && !leg.binding());
    }

    public Duration timePerMove() {
        return pace == null ? IDLE_LIMIT : pace.perMove();
    }

    /** Why this game, or its rematch, cannot be shown in that place, if it cannot. */
    Optional<Refusal> objectionTo(Place place, HouseRules rules) {
        if (pace == Pace.ONE_DAY && !place.botIsMember()) {
            return Optional.of(Because.ONE_DAY_AS_GUEST);
        }
        boolean foreign = mode.isBetweenPeople() && place.serverId() != serverId;
        if (foreign && isInTournament()) {
            return Optional.of(Because.TOURNAMENT_ELSEWHERE);
        }
        return foreign && !rules.crossServer() ? Optional.of(Because.CROSS_SERVER_OFF) : Optional.empty();
    }

    Setup unrated() {
        return new Setup(mode, lineup, serverId, pace, false, waited, score, pool, leg);
    }
}
