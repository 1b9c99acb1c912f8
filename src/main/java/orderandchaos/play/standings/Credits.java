package orderandchaos.play.standings;

import orderandchaos.play.game.GameKind;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Keeps what depends on one player's own results alone: their tallies, their wins and their feats against the AI. */
record Credits(Books books) {
    /** Adds results, in the order of their ends, to what the player has. Games on the ladder are left to {@link Heights}. */
    void add(long playerId, List<GameResult> results) {
        Map<Opposition, Tally> stored = books.tallies().of(playerId);
        Map<Opposition, Tally> tallies = new EnumMap<>(Opposition.class);
        Map<LeaderboardKey, Merit> merits = new HashMap<>();
        for (GameResult result : results) {
            if (result.kind() == GameKind.LADDER) {
                continue;
            }
            Opposition opposition = Opposition.in(result);
            Tally tally = tallies.getOrDefault(opposition, stored.getOrDefault(opposition, Tally.NONE));
            tallies.put(opposition, tally.after(result, playerId));
            for (LeaderboardKey board : boardsFor(result, playerId)) {
                Optional<Merit> before = Optional.ofNullable(merits.get(board))
                        .or(() -> books.standings().find(board, playerId));
                // A new period replaces the one before it.
                merits.keySet().removeIf(other -> other.pool() == board.pool() && other.ladder() == board.ladder());
                merits.put(board, after(before, result, playerId));
            }
        }
        tallies.forEach((opposition, tally) -> books.tallies().save(playerId, opposition, tally));
        Set<Long> unlistedIn = merits.keySet().stream()
                .map(LeaderboardKey::pool)
                .distinct()
                .filter(pool -> books.isUnlisted(pool, playerId))
                .collect(Collectors.toSet());
        merits.keySet().removeIf(board -> unlistedIn.contains(board.pool()));
        merits.forEach((board, merit) -> books.standings().save(board, playerId, merit));
    }

    /** Deletes all that {@link #add} has stored for a player. */
    void clear(long playerId) {
        books.tallies().deleteOf(playerId);
        books.standings().deleteUnratedOf(playerId);
    }

    private List<LeaderboardKey> boardsFor(GameResult result, long playerId) {
        if (result.kind() != GameKind.AI) {
            return books.winsPoolOf(result).stream()
                    .flatMap(pool -> Period.BY_CALENDAR.stream().map(period -> period.board(pool, result.at())))
                    .toList();
        }
        if (!result.wonBy(playerId) || result.assisted()) {
            return List.of();
        }
        LeaderboardKey global = LeaderboardKey.of(LeaderboardKey.GLOBAL, Ladder.AI);
        return books.countsForServer(result)
                ? List.of(global, LeaderboardKey.of(result.serverId(), Ladder.AI))
                : List.of(global);
    }

    private static Merit after(Optional<Merit> before, GameResult result, long playerId) {
        if (result.kind() == GameKind.AI) {
            return ((Merit.Feats) before.orElse(Merit.Feats.NONE)).after(result);
        }
        return new Merit.Wins(
                ((Merit.Wins) before.orElse(Merit.Wins.NONE)).games().after(result.wonBy(playerId)));
    }
}
