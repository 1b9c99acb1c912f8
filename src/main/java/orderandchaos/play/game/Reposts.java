package orderandchaos.play.game;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import orderandchaos.play.HouseRules;
import orderandchaos.play.HouseRulesStore;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.Transactions;
import orderandchaos.play.Upkeep;
import orderandchaos.rules.Side;

/** Moves a player's board to a new message. */
public final class Reposts {
    /** A repost retires the board that the opponent is using, so it must not be a way to run their clock down. */
    private static final int IN_A_MINUTE = 4;

    private final Transactions transactions;
    private final CopyStore copies;
    private final HouseRulesStore houseRules;
    private final Referee referee;
    private final Clock clock;
    private final Throttle outOfTurn;

    public Reposts(
            Transactions transactions, CopyStore copies, HouseRulesStore houseRules, Referee referee, Clock clock) {
        this.transactions = transactions;
        this.copies = copies;
        this.houseRules = houseRules;
        this.referee = referee;
        this.clock = clock;
        this.outOfTurn = new Throttle(Refusal.Rate.REPOSTS, IN_A_MINUTE, Duration.ofMinutes(1), clock);
    }

    public Result<Game> repost(long userId, long gameId, Post post) {
        return transactions.write(() -> referee.liveGameOf(userId, gameId)
                .unless(game -> objectionTo(game, post))
                .unless(game -> game.awaits(userId) ? Optional.empty() : outOfTurn.useIn(transactions, userId))
                .map(game -> {
                    move(game, game.sideOf(userId).orElseThrow(), post);
                    return game;
                }));
    }

    private Optional<Refusal> objectionTo(Game game, Post post) {
        HouseRules rules = houseRules.of(post.place().serverId());
        return game.setup()
                .objectionTo(post.place(), rules)
                .or(() -> post.hidden() ? Optional.empty() : rules.objectionTo(post.place()));
    }

    /** An opponent in the same channel comes along; one who plays elsewhere, or could not see the new message, stays. */
    private void move(Game game, Side side, Post post) {
        Set<Side> moving = game.kind().isBetweenPeople() ? EnumSet.of(side) : EnumSet.allOf(Side.class);
        List<Copy> old = copies.of(game.id());
        old.stream().filter(copy -> copy.post().sharesAudienceWith(post)).forEach(copy -> moving.addAll(copy.sides()));
        Instant retry = clock.instant().plus(Upkeep.FIRST_RETRY);
        copies.outdate(game.id(), retry);
        int lastPing = 0;
        for (Copy copy : old) {
            Set<Side> staying = new HashSet<>(copy.sides());
            if (staying.removeAll(moving)) {
                copies.serve(copy.id(), staying);
                lastPing = Math.max(lastPing, copy.lastPing());
            }
        }
        copies.add(game.id(), moving, post.inLanguageOf(game.lineup().players(moving), houseRules), lastPing, retry);
    }
}
