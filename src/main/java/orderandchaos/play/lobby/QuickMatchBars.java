package orderandchaos.play.lobby;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Refusal;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.player.BarTable;
import orderandchaos.play.player.Player;

/**
 * Bars the queue after a player has aborted a quick match as Chaos, which would otherwise be a free way to play only the
 * stronger side. The bar follows from the stored games, or was kept when they were forgotten. Runs inside the caller's transaction.
 */
public record QuickMatchBars(GameTable games, BarTable bars, Clock clock) {
    private static final Duration FIRST_BAR = Duration.ofMinutes(5);
    private static final Duration DAY = Duration.ofDays(1);

    Optional<Refusal> objectionTo(Player player) {
        return barOf(player)
                .or(() -> bars.fromQueue(player.userId()).filter(clock.instant()::isBefore))
                .map(end -> new Refusal.TooOften(Refusal.Rate.DODGES, end));
    }

    /** The end of the bar that the player's games give. Each other such abort in the day before doubles it, up to a day. */
    public Optional<Instant> barOf(Player player) {
        Instant now = clock.instant();
        List<Instant> dodges = games.queueAbortsOf(player.id(), now.minus(DAY.multipliedBy(2)));
        if (dodges.isEmpty()) {
            return Optional.empty();
        }
        Instant latest = dodges.get(dodges.size() - 1);
        long repeats = dodges.stream().filter(latest.minus(DAY)::isBefore).count() - 1;
        Instant end = latest.plusSeconds(
                (long) Math.min(FIRST_BAR.toSeconds() * Math.pow(2, (double) repeats), (double) DAY.toSeconds()));
        return Optional.of(end).filter(now::isBefore);
    }
}
