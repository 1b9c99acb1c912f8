package orderandchaos.play.standings;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.play.game.GameKind;

/** Keeps what depends on one player's own results alone: their tallies, their wins and their feats against the AI. */
public record Credits(TallyStore tallies, StandingStore standings, Pools pools) {
    /** Adds results, in the order of their ends, to what the player has. Games on the ladder are left to {@link Heights}. */
    void add(long playerId, List<GameResult> results) {
        Map<Opposition, Tally> stored = tallies.of(playerId);
        Map<Opposition, Tally> changed = new EnumMap<>(Opposition.class);
        Map<LeaderboardKey, Merit> merits = new HashMap<>();
        for (GameResult result : results) {
            if (result.kind() == GameKind.LADDER) {
                continue;
            }
            Opposition opposition = Opposition.in(result);
            Tally tally = changed.getOrDefault(opposition, stored.getOrDefault(opposition, Tally.NONE));
            changed.put(opposition, tally.after(result, playerId));
            for (LeaderboardKey board : boardsFor(result, playerId)) {
                Optional<Merit> before =
                        Optional.ofNullable(merits.get(board)).or(() -> standings.find(board, playerId));
                // A new period replaces the one before it.
                merits.keySet().removeIf(other -> other.pool() == board.pool() && other.ladder() == board.ladder());
                merits.put(board, after(before, result, playerId));
            }
        }
        changed.forEach((opposition, tally) -> tallies.save(playerId, opposition, tally));
        Set<Long> unlistedIn = merits.keySet().stream()
                .map(LeaderboardKey::pool)
                .distinct()
                .filter(pool -> pools.isUnlisted(pool, playerId))
                .collect(Collectors.toSet());
        merits.keySet().removeIf(board -> unlistedIn.contains(board.pool()));
        merits.forEach((board, merit) -> standings.save(board, playerId, merit));
    }

    /** Deletes all that {@link #add} has stored for a player. */
    void clear(long playerId) {
        tallies.deleteOf(playerId);
        standings.deleteUnratedOf(playerId);
    }

    private List<LeaderboardKey> boardsFor(GameResult result, long playerId) {
        if (result.kind() != GameKind.AI) {
            return pools.ofWins(result).stream()
                    .flatMap(pool -> Period.BY_CALENDAR.stream().map(period -> period.board(pool, result.at())))
                    .toList();
        }
        if (!result.wonBy(playerId) || result.assisted()) {
            return List.of();
        }
        return Stream.concat(Stream.of(Pools.GLOBAL), pools.serverOf(result).stream())
                .map(pool -> LeaderboardKey.of(pool, Ladder.AI))
                .toList();
    }

    private static Merit after(Optional<Merit> before, GameResult result, long playerId) {
        if (result.kind() == GameKind.AI) {
            return ((Merit.Feats) before.orElse(Merit.Feats.NONE)).after(result);
        }
        return new Merit.Wins(
                ((Merit.Wins) before.orElse(Merit.Wins.NONE)).games().after(result.wonBy(playerId)));
    }
}
