package orderandchaos.play.game;

import java.time.Duration;
import java.util.Optional;
import orderandchaos.engine.Level;
import orderandchaos.engine.Rung;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.player.Player;
import orderandchaos.play.server.ServerRules;
import orderandchaos.rules.Attack;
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
        GameKind kind,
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

    public static Setup challenge(Lineup lineup, long serverId, Pace pace, boolean rated, Side host) {
        RatingPool pool = rated ? RatingPool.SERVER : RatingPool.NONE;
        return new Setup(GameKind.CHALLENGE, lineup, serverId, pace, rated, host, Score.NONE, pool, null);
    }

    public static Setup invite(Lineup lineup, Pace pace) {
        return new Setup(GameKind.INVITE, lineup, 0, pace, false, Side.ORDER, Score.NONE, RatingPool.NONE, null);
    }

    public static Setup quickMatch(Lineup lineup, Pace pace) {
        return new Setup(GameKind.QUICK_MATCH, lineup, 0, pace, true, Side.ORDER, Score.NONE, RatingPool.GLOBAL, null);
    }

    public static Setup tournament(Lineup lineup, long serverId, Pace pace, Side waited) {
        return new Setup(
                GameKind.TOURNAMENT,
                lineup,
                serverId,
                pace,
                true,
                waited,
                Score.NONE,
                RatingPool.MATCH,
                new Leg.First());
    }

    public static Setup againstAi(Player player, Side side, Level level, long serverId) {
        return solo(GameKind.AI, Lineup.of(side, new Seat.Human(player), new Seat.Ai(level)), serverId);
    }

    /** The player is Order first. */
    public static Setup ladder(Player player, Rung rung, long serverId) {
        return solo(
                        GameKind.LADDER,
                        new Lineup(new Seat.Human(player), new Seat.LadderOpponent(rung.number())),
                        serverId)
                .asMatch();
    }

    public static Setup passAndPlay(Player player, long serverId) {
        return solo(GameKind.PASS_AND_PLAY, Lineup.between(player, player), serverId);
    }

    private static Setup solo(GameKind kind, Lineup lineup, long serverId) {
        return new Setup(kind, lineup, serverId, null, false, null, Score.NONE, RatingPool.NONE, null);
    }

    /** Whether the players meant it to be rated, even if their daily cap has prevented that. */
    public boolean isMeantToBeRated() {
        return rated || pool != RatingPool.NONE;
    }

    /** Game 1 of a match on the same terms. Only a server has a match rating, so any other match is unrated. */
    public Setup asMatch() {
        boolean pooled = isMeantToBeRated() && serverId != 0;
        return new Setup(
                kind,
                lineup,
                serverId,
                pace,
                rated && pooled,
                waited,
                score,
                pooled ? RatingPool.MATCH : RatingPool.NONE,
                new Leg.First());
    }

    /** Game 2 of the match whose game 1 this is. */
    public Setup secondGame(long firstGameId, Attack target) {
        return new Setup(
                kind,
                lineup.swapped(),
                serverId,
                pace,
                rated,
                null,
                score.swapped(),
                pool,
                new Leg.Second(firstGameId, target));
    }

    /** Whether a rematch swaps the sides. Whoever was Order first is Chaos first next time, and game 2 has those sides already. */
    public boolean swapsForRematch() {
        return !(leg instanceof Leg.Second);
    }

    /** A single game between the same people. {@code asker} and {@code newScore} go by the sides of this one. */
    public Setup rematch(Side asker, Score newScore) {
        return swapsForRematch()
                ? new Setup(
                        kind,
                        lineup.swapped(),
                        serverId,
                        pace,
                        isMeantToBeRated(),
                        asker.opponent(),
                        newScore.swapped(),
                        pool,
                        null)
                : new Setup(kind, lineup, serverId, pace, isMeantToBeRated(), asker, newScore, pool, null);
    }

    public boolean isMatch() {
        return leg != null;
    }

    /**
     * Whether an abort as Chaos bars the queue. It does not in a match, where each plays both sides, or for a player who asked
     * for a rematch and may have been long gone when it was accepted.
     */
    public boolean abortBarsQueue() {
        return kind == GameKind.QUICK_MATCH && leg == null && waited == Side.ORDER;
    }

    /** Whether the players are free to start this game and to back out of it, unlike game 2 or a binding match. */
    public boolean isVoluntary() {
        return !kind.isBinding() && !(leg instanceof Leg.Second);
    }

    public Duration timePerMove() {
        return pace == null ? IDLE_LIMIT : pace.perMove();
    }

    /** Why this game, or its rematch, cannot be shown in that place, if it cannot. */
    public Optional<Refusal> objectionTo(Place place, ServerRules rules) {
        if (pace == Pace.ONE_DAY && !place.botIsMember()) {
            return Optional.of(Because.ONE_DAY_AS_GUEST);
        }
        boolean foreign = kind.isBetweenPeople() && place.serverId() != serverId;
        if (foreign && kind == GameKind.TOURNAMENT) {
            return Optional.of(Because.TOURNAMENT_ELSEWHERE);
        }
        return foreign && !rules.crossServer() ? Optional.of(Because.CROSS_SERVER_OFF) : Optional.empty();
    }

    public Setup unrated() {
        return new Setup(kind, lineup, serverId, pace, false, waited, score, pool, leg);
    }
}
