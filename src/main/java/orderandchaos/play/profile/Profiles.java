package orderandchaos.play.profile;

import static java.util.Objects.requireNonNullElse;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import orderandchaos.db.Database;
import orderandchaos.play.game.Game;
import orderandchaos.play.ladder.Climb;
import orderandchaos.play.ladder.ClimbTable;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.leaderboard.StandingTable;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.puzzle.PuzzleRecords;
import orderandchaos.play.rating.MatchTable;
import orderandchaos.play.rating.RatingTable;
import orderandchaos.play.result.Pools;
import orderandchaos.play.result.ResultTable;
import orderandchaos.play.standings.Opposition;
import orderandchaos.play.standings.Tally;
import orderandchaos.play.standings.TallyTable;
import orderandchaos.play.visibility.PublicGame;
import orderandchaos.play.visibility.PublicGameTable;
import orderandchaos.play.visibility.VisibleChannels;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/** Reads a player's record and past games. Looking stores nothing. */
public record Profiles(
        Database database,
        PlayerTable players,
        ResultTable results,
        PublicGameTable publicGames,
        MatchTable matches,
        TallyTable tallies,
        RatingTable ratingTable,
        StandingTable lines,
        ClimbTable climbs,
        PuzzleRecords puzzles) {
    private static final int CHARTED_GAMES = 100;
    private static final int HISTORY_PAGE = 5;

    /** A page of finished games, latest first; pages count from 0. */
    public record History(int page, List<Game> games, boolean hasOlder) {}

    /** The same as someone else sees it. */
    public record PublicHistory(Player player, int page, List<PublicGame> games, boolean hasOlder) {}

    /** All of a player's record, for their own eyes. */
    public Profile own(long userId, long serverId) {
        return database.read(() -> players.byUser(userId, serverId)
                .map(player -> whole(player, serverId))
                .orElse(Profile.empty(true)));
    }

    /** What those who can read these channels may see of it: all, if the player has chosen to be public. */
    public Profile seenIn(long userId, VisibleChannels visible) {
        long serverId = visible.place().serverId();
        return database.read(() -> players.byUser(userId, serverId)
                .map(player -> player.preferences().publicName() ? whole(player, serverId) : part(player, visible))
                .orElse(Profile.empty(false)));
    }

    /** A player's results against another, wherever they played. */
    public Profile.Rivalry rivalry(long userId, long rivalId) {
        return between(
                userId,
                rivalId,
                (one, other) -> new Profile.Rivalry(results.headToHead(one, other), matches.headToHead(one, other)));
    }

    /** Those of them that were public in these channels. */
    public Profile.Rivalry rivalry(long userId, long rivalId, VisibleChannels visible) {
        return between(
                userId,
                rivalId,
                (one, other) -> new Profile.Rivalry(
                        results.headToHead(one, other, visible), matches.headToHead(one, other, visible)));
    }

    public History history(long userId, int wanted) {
        int page = Math.max(0, wanted);
        List<Game> games = database.read(() -> players.byUser(userId, 0)
                .map(player -> results.history(player.id(), (long) page * HISTORY_PAGE, HISTORY_PAGE + 1))
                .orElse(List.of()));
        return new History(page, games.stream().limit(HISTORY_PAGE).toList(), games.size() > HISTORY_PAGE);
    }

    /** Empty if there is nothing to see, so that it does not tell whether the user has played at all. */
    public Optional<PublicHistory> publicHistory(long userId, VisibleChannels visible, int wanted) {
        int page = Math.max(0, wanted);
        return database.read(() -> players.byUser(userId, visible.place().serverId())
                        .map(player -> {
                            List<PublicGame> games = publicGames.finished(
                                    player.id(), visible, (long) page * HISTORY_PAGE, HISTORY_PAGE + 1);
                            return new PublicHistory(
                                    player,
                                    page,
                                    games.stream().limit(HISTORY_PAGE).toList(),
                                    games.size() > HISTORY_PAGE);
                        }))
                .filter(history -> !history.games().isEmpty());
    }

    private Profile.Rivalry between(long userId, long rivalId, BiFunction<Long, Long, Profile.Rivalry> read) {
        return database.read(() -> players.byUser(userId, 0)
                .filter(any -> userId != rivalId)
                .flatMap(player -> players.byUser(rivalId, 0).map(rival -> read.apply(player.id(), rival.id())))
                .orElse(Profile.Rivalry.NONE));
    }

    private Profile whole(Player player, long serverId) {
        List<Profile.PoolRating> ratings = Stream.of(serverId, Pools.GLOBAL)
                .distinct()
                .flatMap(pool -> rating(pool, player).stream())
                .toList();
        return new Profile(
                true,
                tallies.of(player.id()),
                ratings,
                chart(player, serverId, ratings),
                puzzles.streakOf(player.id()),
                new Profile.MatchStats(matches.of(player.id()), matchRank(serverId, player)),
                climbs.of(player.id()));
    }

    /** The games that were public in these channels, and what their server's leaderboards show. */
    private Profile part(Player player, VisibleChannels visible) {
        long serverId = visible.place().serverId();
        Map<Opposition, Tally> seen = new EnumMap<>(Opposition.class);
        results.seenIn(player.id(), visible)
                .forEach(result -> seen.compute(
                        Opposition.in(result),
                        (any, tally) -> requireNonNullElse(tally, Tally.NONE).after(result, player.id())));
        // Outside a server the pool would be the global one, where this player is anonymous.
        boolean inServer = visible.place().inServer();
        List<Profile.PoolRating> ratings =
                inServer ? rating(serverId, player).stream().toList() : List.of();
        return new Profile(
                false,
                seen,
                ratings,
                chart(player, serverId, ratings),
                Profile.NO_STREAK,
                new Profile.MatchStats(matches.seenIn(player.id(), visible), matchRank(serverId, player)),
                inServer ? climbIn(serverId, player) : Climb.NONE);
    }

    private List<RatingTable.Entry> chart(Player player, long serverId, List<Profile.PoolRating> ratings) {
        return ratings.isEmpty()
                ? List.of()
                : ratingTable.latest(ratings.get(0).global() ? Pools.GLOBAL : serverId, player.id(), CHARTED_GAMES);
    }

    /** The climb as far as the rung that the server's leaderboard shows. */
    private Climb climbIn(long serverId, Player player) {
        return lines.find(LeaderboardKey.of(serverId, RankingKind.RUNGS), player.id())
                .map(score -> climbs.of(player.id()).upTo(((LeaderboardScore.HighestRung) score).rung()))
                .orElse(Climb.NONE);
    }

    private Optional<Profile.Rank> matchRank(long serverId, Player player) {
        return rank(LeaderboardKey.of(serverId, RankingKind.MATCH), player);
    }

    private Optional<Profile.PoolRating> rating(long pool, Player player) {
        return rank(LeaderboardKey.of(pool, RankingKind.OVERALL), player).map(rank -> {
            Map<Side, Rating> sides = new EnumMap<>(Side.class);
            for (Side side : Side.values()) {
                lines.find(LeaderboardKey.of(pool, RankingKind.of(side)), player.id())
                        .ifPresent(rated -> sides.put(side, ((LeaderboardScore.Rated) rated).rating()));
            }
            return new Profile.PoolRating(pool == Pools.GLOBAL, rank, sides);
        });
    }

    private Optional<Profile.Rank> rank(LeaderboardKey board, Player player) {
        return lines.find(board, player.id())
                .map(score ->
                        new Profile.Rank((LeaderboardScore.Rated) score, lines.place(board, score), lines.size(board)));
    }
}
