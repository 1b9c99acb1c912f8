package orderandchaos.play.tournament;

import static java.util.Objects.requireNonNull;

import java.time.Duration;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Pace;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Knockout;
import orderandchaos.play.pairing.League;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.Placings;
import orderandchaos.play.pairing.Standing;
import orderandchaos.play.pairing.Swiss;
import orderandchaos.play.player.Player;
import orderandchaos.play.visibility.VisibleChannels;
import org.jspecify.annotations.Nullable;

/**
 * A tournament as stored.
 *
 * @param home where and in which language its next message is posted, with the latest token from there
 * @param round the latest that has been paired; 0 before the start
 * @param rounds before the start, those asked for, or 0
 * @param date when it is to start by itself, and once it is over when it ended
 * @param paused whether the next round waits for an organiser
 * @param extraTime what organisers have added to this round's check-in
 * @param entrants by seed, and before the start as they joined
 * @param pairings by round and board
 * @param finalTable empty until it is over
 */
public record Tournament(
        long id,
        String name,
        Format format,
        Pace pace,
        MessageRef home,
        State state,
        int round,
        int rounds,
        @Nullable Instant date,
        boolean paused,
        Duration extraTime,
        List<Entrant> entrants,
        List<Pairing> pairings,
        List<Standing> finalTable) {
    private static final Duration TIME_TO_CORRECT = Duration.ofDays(1);

    public enum State {
        OPEN,
        RUNNING,
        FINISHED,
        CANCELLED,
        /** Cancelled at its start time for want of players. */
        TOO_FEW
    }

    public long serverId() {
        return home.place().serverId();
    }

    public boolean isHeldIn(VisibleChannels visible) {
        return visible.channels().contains(home.place().channelId());
    }

    public boolean isOver() {
        return state != State.OPEN && state != State.RUNNING;
    }

    /** Whether it is paused, and has got as far as it can. */
    public boolean waitsForOrganiser() {
        return paused && round < rounds && !hasPending();
    }

    /** Whether a newcomer would still get a match. */
    public boolean takesEntries() {
        return state == State.OPEN || (state == State.RUNNING && format == Format.SWISS && round < rounds);
    }

    /** Those who have not withdrawn. */
    public List<Entrant> field() {
        return entrants.stream().filter(Entrant::isIn).toList();
    }

    public Optional<Entrant> entrantOf(long userId) {
        return entrants.stream()
                .filter(entrant -> entrant.player().userId() == userId)
                .findFirst();
    }

    /** By {@link Player#id}, which also finds someone who has been forgotten. */
    public Optional<Entrant> entrantWithPlayerId(long playerId) {
        return entrants.stream()
                .filter(entrant -> entrant.player().id() == playerId)
                .findFirst();
    }

    public Entrant seeded(int seed) {
        return entrants.stream()
                .filter(entrant -> entrant.seed() == seed)
                .findFirst()
                .orElseThrow();
    }

    public List<Pairing> pairingsOf(int number) {
        return pairings.stream().filter(pairing -> pairing.round() == number).toList();
    }

    /** The pairings that wait for their players. */
    public List<Pairing> checkingIn() {
        return pairings.stream().filter(pairing -> pairing.checkIn() != null).toList();
    }

    public Optional<Pairing> pairingOf(Entrant entrant, int number) {
        return pairingsOf(number).stream()
                .filter(pairing -> pairing.has(entrant.seed()))
                .findFirst();
    }

    /** Best first. A knock-out ranks by the round reached. Empty before the start. */
    public List<Standing> table() {
        return isOver() ? finalTable : placings().table();
    }

    /** Several if they share first place. None until it has finished, or if nobody has earned the title. */
    public List<Player> winners() {
        return finalTable.stream()
                .filter(Standing::champion)
                .map(line -> line.entrant().player())
                .toList();
    }

    /** One that is over without a winner has no first place, and so none at all. */
    public boolean hasPlaces() {
        return !isOver() || !winners().isEmpty();
    }

    /** The pairings whose result an organiser may set, the latest round first. */
    List<Pairing> correctable(Instant now) {
        return pairings.stream()
                .filter(pairing -> mayBeAmended(now) && pairing.second() != 0 && !isBuiltOn(pairing))
                .sorted(Comparator.comparingInt(Pairing::round).reversed())
                .toList();
    }

    /** Until it is cancelled, or has been finished for a day. */
    boolean mayBeAmended(Instant now) {
        return !isOver()
                || (state == State.FINISHED && now.isBefore(requireNonNull(date).plus(TIME_TO_CORRECT)));
    }

    /** How long players have to check in. The longer a round lasts, the less anyone can be expected to sit and wait. */
    public Duration checkInTime() {
        return switch (pace) {
            case ONE_MINUTE -> Duration.ofMinutes(5);
            case FIVE_MINUTES -> Duration.ofMinutes(15);
            case FIFTEEN_MINUTES -> Duration.ofHours(1);
            case ONE_DAY -> Duration.ofDays(1);
        };
    }

    /** How long before they would forfeit players are reminded. */
    Duration checkInWarning() {
        return checkInTime().dividedBy(3);
    }

    /** Why a player who has no seed cannot be let in. */
    Optional<Refusal> objectionToNewcomer() {
        if (!takesEntries()) {
            return Optional.of(Because.ENTRIES_CLOSED);
        }
        return Math.max(field().size(), starters().size()) >= format.capacity()
                ? Optional.of(new Refusal.TooMany(Refusal.Quota.ENTRANTS, format.capacity()))
                : Optional.empty();
    }

    Entrant newcomer(Player player) {
        return new Entrant(player, state == State.OPEN ? 0 : starters().size() + 1, Entrant.Presence.IN, 0);
    }

    Placings placings() {
        return switch (format) {
            case SWISS -> Swiss.rank(starters(), pairings);
            case KNOCKOUT -> Knockout.rank(starters(), pairings);
            case LEAGUE -> League.rank(starters(), pairings);
        };
    }

    boolean hasPending() {
        return pairings.stream().anyMatch(Pairing::isPending);
    }

    /** Empty if there is to be none. */
    List<Pairing> nextRound() {
        return round < rounds ? pair(round + 1) : List.of();
    }

    /** The entrants who have a seed. */
    List<Entrant> starters() {
        return entrants.stream().filter(entrant -> entrant.seed() != 0).toList();
    }

    /** That round as the results before it give it; empty if it cannot be paired. */
    List<Pairing> pair(int number) {
        List<Integer> in = field().stream().map(Entrant::seed).toList();
        return switch (format) {
            case SWISS -> Swiss.pair(number, rounds, in, pairings);
            case KNOCKOUT -> Knockout.pair(number, starters().size(), pairings, in::contains);
            case LEAGUE -> League.pair(number, starters().size(), in::contains);
        };
    }

    /** Whether a knock-out has gone too far to take a result back: by two rounds, or into its winner's next match. */
    private boolean isBuiltOn(Pairing earlier) {
        if (format != Format.KNOCKOUT || earlier.round() == round) {
            return false;
        }
        return earlier.round() < round - 1
                || pairingsOf(round).stream()
                        .anyMatch(next ->
                                next.board() == Knockout.nextBoard(earlier) && (next.matchId() != 0 || next.replay()));
    }
}
