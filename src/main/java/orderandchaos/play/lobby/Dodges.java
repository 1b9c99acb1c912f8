package orderandchaos.play.lobby;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Player;
import orderandchaos.play.Refusal;
import orderandchaos.play.game.GameStore;

/**
 * Bars the queue after a player has aborted a quick match as Chaos, which would otherwise be a free way to play only the
 * stronger side. The bar follows from the stored games. Runs inside the caller's transaction.
 */
record Dodges(GameStore games, Clock clock) {
    private static final Duration FIRST_BAR = Duration.ofMinutes(5);
    private static final Duration DAY = Duration.ofDays(1);

    /** Each other dodge in the day before the latest one doubles its bar, up to a day. */
    Optional<Refusal> objectionTo(Player player) {
        Instant now = clock.instant();
        List<Instant> dodges = games.dodgesOf(player.id(), now.minus(DAY.multipliedBy(2)));
        if (dodges.isEmpty()) {
            return Optional.empty();
        }
        Instant latest = dodges.get(dodges.size() - 1);
        long repeats = dodges.stream().filter(latest.minus(DAY)::isBefore).count() - 1;
        Instant end = latest.plusSeconds(
                (long) Math.min(FIRST_BAR.toSeconds() * Math.pow(2, (double) repeats), (double) DAY.toSeconds()));
        return now.isBefore(end) ? Optional.of(new Refusal.TooOften(Refusal.Rate.DODGES, end)) : Optional.empty();
    }
}
