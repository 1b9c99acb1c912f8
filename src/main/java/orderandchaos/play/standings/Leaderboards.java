package orderandchaos.play.standings;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Transactions;

/** Reads the leaderboards, a page at a time. */
public final class Leaderboards {
    private static final int PAGE_SIZE = 10;

    /** A line of a board. Equals share a place. */
    public record Placed(int place, Player player, Merit merit) {}

    /**
     * A page, counted from 0.
     *
     * @param size the number of players on the whole board
     * @param own the asker's line, whichever page it is on
     */
    public record Page(
            Leaderboard board, Period period, int number, int size, List<Placed> lines, Optional<Placed> own) {
        public int pages() {
            return lastPage(size) + 1;
        }
    }

    private final Transactions transactions;
    private final PlayerStore players;
    private final StandingStore standings;
    private final Clock clock;

    public Leaderboards(Transactions transactions, PlayerStore players, StandingStore standings, Clock clock) {
        this.transactions = transactions;
        this.players = players;
        this.standings = standings;
        this.clock = clock;
    }

    /** A server's most wins, or outside servers the global rating; the AI board if only that has anyone on it. */
    public Page opening(long userId, long serverId) {
        Page people = page(userId, serverId, serverId == 0 ? Leaderboard.GLOBAL : Leaderboard.WINS, Period.ALL, 0);
        if (people.size() > 0) {
            return people;
        }
        Page ai = page(userId, serverId, Leaderboard.AI, Period.ALL, 0);
        return ai.size() > 0 ? ai : people;
    }

    /** The page asked for, or the last one if the board has shrunk. */
    public Page page(long userId, long serverId, Leaderboard asked, Period period, int wanted) {
        Leaderboard board = asked.seenFrom(serverId);
        LeaderboardKey key = board.key(serverId, period, clock.instant());
        return transactions.read(() -> {
            int size = standings.size(key);
            int number = Math.max(0, Math.min(wanted, lastPage(size)));
            Optional<Placed> own = players.byUser(userId, key.pool())
                    .flatMap(player -> standings
                            .find(key, player.id())
                            .map(merit -> new Placed(standings.place(key, merit), player, merit)));
            return new Page(board, period, number, size, lines(key, number * PAGE_SIZE), own);
        });
    }

    private List<Placed> lines(LeaderboardKey key, int offset) {
        List<Placed> placed = new ArrayList<>();
        for (StandingStore.Line line : standings.lines(key, offset, PAGE_SIZE)) {
            Merit merit = line.merit();
            int place;
            if (placed.isEmpty()) {
                place = standings.place(key, merit);
            } else {
                Placed above = placed.get(placed.size() - 1);
                boolean tied =
                        above.merit().score() == merit.score() && above.merit().tiebreak() == merit.tiebreak();
                place = tied ? above.place() : offset + placed.size() + 1;
            }
            placed.add(new Placed(place, line.player(), merit));
        }
        return placed;
    }

    private static int lastPage(int size) {
        return Math.max(0, size - 1) / PAGE_SIZE;
    }
}
