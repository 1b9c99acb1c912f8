package orderandchaos.play.standings;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Sight;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.PublicGame;
import orderandchaos.play.ladder.ClimbStore;
import orderandchaos.play.learn.PuzzleRecords;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/** Reads a player's record and past games. Looking stores nothing. */
public record Profiles(
        Transactions transactions,
        PlayerStore players,
        ResultStore results,
        MatchStore matches,
        TallyStore tallies,
        RatingStore ratingTable,
        StandingStore standings,
        ClimbStore climbs,
        PuzzleRecords puzzles) {
    private static final int CHARTED_GAMES = 100;
    private static final int HISTORY_PAGE = 8;

    /** A page of finished games, latest first; pages count from 0. */
    public record History(int page, List<Game> games, boolean hasOlder) {}

    /** The same as someone else sees it. */
    public record PublicHistory(Player player, int page, List<PublicGame> games, boolean hasOlder) {}

    public Profile of(long userId, long askerId, long serverId) {
        return transactions.read(() -> players.byUser(userId, serverId)
                .map(player -> of(player, askerId, serverId))
                .orElse(Profile.EMPTY));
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
                    List<PublicGame> games =
                            results.publicHistory(player.id(), sight, (long) page * HISTORY_PAGE, HISTORY_PAGE + 1);
                    return new PublicHistory(
                            player, page, games.stream().limit(HISTORY_PAGE).toList(), games.size() > HISTORY_PAGE);
                }))
                .filter(history -> !history.games().isEmpty());
    }

    private Profile of(Player player, long askerId, long serverId) {
        boolean own = player.userId() == askerId;
        // Others see the global rating only by consent, since it would identify an anonymous line of the global board.
        boolean showGlobal = own || player.preferences().publicName();
        List<Profile.Rank> ratings = Stream.of(serverId, Pools.GLOBAL)
                .distinct()
                .filter(pool -> pool != Pools.GLOBAL || showGlobal)
                .flatMap(pool -> rank(pool, player).stream())
                .toList();
        List<RatingStore.Entry> chart = ratings.isEmpty()
                ? List.of()
                : ratingTable.latest(ratings.get(0).global() ? Pools.GLOBAL : serverId, player.id(), CHARTED_GAMES);
        Optional<Player> rival = players.byUser(askerId, 0).filter(asker -> !own);
        WinLoss againstAsker =
                rival.map(asker -> results.headToHead(player.id(), asker.id())).orElse(WinLoss.NONE);
        Profile.Matches record = new Profile.Matches(
                matches.of(player.id()),
                rival.map(asker -> matches.headToHead(player.id(), asker.id())).orElse(MatchRecord.NONE),
                matchRank(serverId, player));
        return new Profile(
                tallies.of(player.id()),
                ratings,
                chart,
                againstAsker,
                puzzles.streakOf(player.id()),
                record,
                climbs.of(player.id()));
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
