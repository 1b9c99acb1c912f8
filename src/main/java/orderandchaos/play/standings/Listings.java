package orderandchaos.play.standings;

import java.util.List;
import java.util.stream.Stream;
import orderandchaos.play.Player;
import orderandchaos.play.Transactions;

/** Takes a player off a server's leaderboards and puts them back. The caller has checked that it acts for a manager. */
public record Listings(Transactions transactions, StandingStore standings, Bookkeeper bookkeeper) {
    /** Players are named by {@link Player#id}, so one who has left the server can be chosen too. */
    public void takeOff(long serverId, long playerId) {
        transactions.run(() -> {
            boolean listed = Stream.of(Ladder.WINS, Ladder.OVERALL, Ladder.AI)
                    .anyMatch(ladder -> standings
                            .find(LeaderboardKey.of(serverId, ladder), playerId)
                            .isPresent());
            if (listed) {
                bookkeeper.unlist(serverId, playerId);
            }
        });
    }

    public void putBack(long serverId, long playerId) {
        transactions.run(() -> {
            if (standings.unlisted().has(serverId, playerId)) {
                bookkeeper.relist(serverId, playerId);
            }
        });
    }

    public List<Player> takenOff(long serverId, long offset, int limit) {
        return transactions.read(() -> standings.unlisted().in(serverId, offset, limit));
    }
}
