package orderandchaos.play.standings;

import orderandchaos.play.ladder.ClimbStore;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.learn.PuzzleRecords;
import static java.util.Objects.requireNonNullElse;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Sight;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.PublicGame;
import orderandchaos.play.ladder.Climb;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/** Reads a player's record and past games. Looking stores nothing. */
public record Profiles(Transactions transactions, PlayerStore players, ResultStore results, MatchStore matches, TallyStore tallies, RatingStore ratingTable, StandingStore standings, ClimbStore climbs, PuzzleRecords puzzles) {
    private static final int CHARTED_GAMES = 100;
    private static final int HISTORY_PAGE = 8;

    /** A page of finished games, latest first; pages count from 0. */
    public record History(int page, List<Game> games, boolean hasOlder) {}

    /** The same as someone else sees it. */
    public record PublicHistory(Player player, int page, List<PublicGame> games, boolean hasOlder) {}

    /** All of a player's record, for their own eyes. */
    public Profile own(long userId, long serverId) {
        return transactions.read(() -> players.byUser(userId, serverId)
                .map(player -> whole(player, serverId))
                .orElse(Profile.empty(true)));
    }

    /** What those who can read these channels may see of it: all, if the player has chosen to be public. */
    public Profile seenIn(long userId, Sight sight) {
        long serverId = sight.place().serverId();
        return transactions.read(() -> players.byUser(userId, serverId)
                .map(player -> player.preferences().publicName() ? whole(player, serverId) : part(player, sight))
                .orElse(Profile.empty(false)));
    }

    /** A player's results against another, wherever they played. */
    public Profile.Rivalry rivalry(long userId, long rivalId) {
        return between(
                userId,
                rivalId,
                (one, other) -> new Profile.Rivalry(
                        results.headToHead(one, other), matches.headToHead(one, other)));
    }

    /** Those of them that were public in these channels. */
    public Profile.Rivalry rivalry(long userId, long rivalId, Sight sight) {
        return between(
                userId,
                rivalId,
                (one, other) -> new Profile.Rivalry(
                        results.headToHead(one, other, sight),
                        matches.headToHead(one, other, sight)));
    }

    public History history(long userId, int wanted) {
        int page = Math.max(0, wanted);
        List<Game> games = transactions.read(() -> players.byUser(userId, 0)
                .map(player -> results.history(player.id(), (long) page * HISTORY_PAGE, HISTORY_PAGE + 1))
                .orElse(List.of()));
        return new History(page, games.stream().limit(HISTORY_PAGE).toList(), games.size() > HISTORY_PAGE);
    }

    /** Empty if there is nothing to see, so that it does not tell whether the user has played at all. */
    public Optional<PublicHistory> publicHistory(long userId, Sight sight, int wanted) {
        int page = Math.max(0, wanted);
        return transactions
                .read(() -> players.byUser(userId, sight.place().serverId()).map(player -> {
                    List<PublicGame> games = results
                            .publicHistory(player.id(), sight, (long) page * HISTORY_PAGE, HISTORY_PAGE + 1);
                    return new PublicHistory(
                            player, page, games.stream().limit(HISTORY_PAGE).toList(), games.size() > HISTORY_PAGE);
                }))
                .filter(history -> !history.games().isEmpty());
    }

    private Profile.Rivalry between(long userId, long rivalId, BiFunction<Long, Long, Profile.Rivalry> read) {
        return transactions.read(() -> players.byUser(userId, 0)
                .filter(any -> userId != rivalId)
                .flatMap(player -> players.byUser(rivalId, 0).map(rival -> read.apply(player.id(), rival.id())))
                .orElse(Profile.Rivalry.NONE));
    }

    private Profile whole(Player player, long serverId) {
        List<Profile.Rank> ratings = Stream.of(serverId, Pools.GLOBAL)
                .distinct()
                .flatMap(pool -> rank(pool, player).stream())
                .toList();
        return new Profile(
                true,
                tallies.of(player.id()),
                ratings,
                chart(player, serverId, ratings),
                puzzles.streakOf(player.id()),
                new Profile.Matches(matches.of(player.id()), matchRank(serverId, player)),
                climbs.of(player.id()));
    }

    /** The games that were public in these channels, and what their server's leaderboards show. */
    private Profile part(Player player, Sight sight) {
        long serverId = sight.place().serverId();
        Map<Opposition, Tally> seen = new EnumMap<>(Opposition.class);
        results.seenIn(player.id(), sight).stream()
                .filter(result -> result.kind() != GameKind.LADDER)
                .forEach(result -> seen.compute(
                        Opposition.in(result),
                        (any, tally) -> requireNonNullElse(tally, Tally.NONE).after(result, player.id())));
        // Outside a server the pool would be the global one, where this player is anonymous.
        boolean inServer = sight.place().inServer();
        List<Profile.Rank> ratings = inServer ? rank(serverId, player).stream().toList() : List.of();
        return new Profile(
                false, seen,
                ratings,
                chart(player, serverId, ratings),
                Profile.NO_STREAK,
                new Profile.Matches(matches.seenIn(player.id(), sight), matchRank(serverId, player)),
                inServer ? climbIn(serverId, player) : Climb.NONE);
    }

    private List<RatingStore.Entry> chart(Player player, long serverId, List<Profile.Rank> ratings) {
        return ratings.isEmpty()
                ? List.of()
                : ratingTable
                        .latest(ratings.get(0).global() ? Pools.GLOBAL : serverId, player.id(), CHARTED_GAMES);
    }

    /** The climb as far as the rung that the server's leaderboard shows. */
    private Climb climbIn(long serverId, Player player) {
        return standings
                .find(LeaderboardKey.of(serverId, Ladder.RUNGS), player.id())
                .map(merit -> climbs.of(player.id()).upTo(((Merit.Height) merit).rung()))
                .orElse(Climb.NONE);
    }

    private Optional<Profile.MatchRank> matchRank(long serverId, Player player) {
        
        LeaderboardKey board = LeaderboardKey.of(serverId, Ladder.MATCH);
        return standings
                .find(board, player.id())
                .map(merit -> new Profile.MatchRank(
                        ((Merit.Rated) merit).rating(), standings.place(board, merit), standings.size(board)));
    }

    private Optional<Profile.Rank> rank(long pool, Player player) {
        
        LeaderboardKey overall = LeaderboardKey.of(pool, Ladder.OVERALL);
        return standings.find(overall, player.id()).map(merit -> {
            Map<Side, Rating> sides = new EnumMap<>(Side.class);
            for (Side side : Side.values()) {
                standings
                        .find(LeaderboardKey.of(pool, Ladder.of(side)), player.id())
                        .ifPresent(rated -> sides.put(side, ((Merit.Rated) rated).rating()));
            }
            return new Profile.Rank(
                    pool == Pools.GLOBAL,
                    ((Merit.Rated) merit).rating(),
                    sides,
                    standings.place(overall, merit),
                    standings.size(overall));
        });
    }
}
