package orderandchaos.play.standings;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.Player;
import orderandchaos.play.Transactions;

/** Takes a player off a server's leaderboards and puts them back. The caller has checked that it acts for a manager. */
public record Listings(Transactions transactions, StandingStore standings, Bookkeeper bookkeeper) {
    /** Gives the player, unless they were on no board. The id is a {@link Player#id}, since they may have left the server. */
    public Optional<Player> takeOff(long serverId, long playerId) {
        return transactions.write(() -> {
            if (Stream.of(Ladder.WINS, Ladder.OVERALL, Ladder.AI, Ladder.MATCH, Ladder.RUNGS)
                            .allMatch(ladder -> standings
                                    .find(LeaderboardKey.of(serverId, ladder), playerId)
                                    .isEmpty())
                    && standings
                            .club()
                            .find(LeaderboardKey.of(serverId, Ladder.PUZZLES), playerId)
                            .isEmpty()) {
                return Optional.empty();
            }
            bookkeeper.unlist(serverId, playerId);
            return standings.unlisted().find(serverId, playerId);
        });
    }

    /** Gives the player, unless they had not been taken off. */
    public Optional<Player> putBack(long serverId, long playerId) {
        return transactions.write(() -> {
            Optional<Player> player = standings.unlisted().find(serverId, playerId);
            player.ifPresent(found -> bookkeeper.relist(serverId, playerId));
            return player;
        });
    }

    public List<Player> takenOff(long serverId, long offset, int limit) {
        return transactions.read(() -> standings.unlisted().in(serverId, offset, limit));
    }
}
