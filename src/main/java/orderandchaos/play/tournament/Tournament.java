package orderandchaos.play.tournament;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import orderandchaos.play.Pace;
import orderandchaos.play.message.MessageRef;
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
 * @param entrants by seed, and before the start as they joined
 * @param pairings by round and board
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
        List<Entrant> entrants,
        List<Pairing> pairings) {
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

    public Optional<Pairing> pairingOf(Entrant entrant, int number) {
        return pairingsOf(number).stream()
                .filter(pairing -> pairing.has(entrant.seed()))
                .findFirst();
    }

    /** Best first. A knock-out ranks by the round reached. Empty before the start. */
    public List<Standing> table() {
        return new Crosstable(pairings).rank(format, starters());
    }

    /** Several if they share first place. None until it has finished, or if nobody came to play. */
    public List<Player> winners() {
        boolean anyCame = pairings.stream().anyMatch(pairing -> pairing.second() != 0 && pairing.survivor() != 0);
        return table().stream()
                .filter(line -> state == State.FINISHED && anyCame && line.place() == 1)
                .map(Standing::entrant)
                .filter(entrant -> format != Format.KNOCKOUT
                        || pairingOf(entrant, rounds)
                                .filter(last -> last.survivor() == entrant.seed())
                                .isPresent())
                .filter(entrant -> entrant.presence() != Entrant.Presence.REMOVED)
                .map(Entrant::player)
                .toList();
    }

    /**
     * The pairings whose result an organiser may set. A round is paired the moment that the one before ends, so that one
     * stays open to correction until a match of the new round has begun.
     */
    public List<Pairing> correctable() {
        boolean begun = pairingsOf(round).stream().anyMatch(pairing -> pairing.matchId() != 0 || pairing.replay());
        int earliest = begun ? round : round - 1;
        return pairings.stream()
                .filter(pairing -> state == State.RUNNING && pairing.round() >= earliest && pairing.second() != 0)
                .toList();
    }

    /** How long players have to check in. */
    public Duration checkInTime() {
        return pace == Pace.ONE_DAY ? Duration.ofDays(1) : Duration.ofMinutes(5);
    }

    /** The entrants who have a seed. */
    List<Entrant> starters() {
        return entrants.stream().filter(entrant -> entrant.seed() != 0).toList();
    }

    /** That round as the results before it give it; empty if it cannot be paired. */
    List<Pairing> pair(int number) {
        List<Integer> in = field().stream().map(Entrant::seed).toList();
        return switch (format) {
            case SWISS -> Swiss.pair(number, in, pairings);
            case KNOCKOUT -> Knockout.pair(number, starters().size(), pairings, in::contains);
            case LEAGUE -> League.pair(number, starters().size(), in::contains);
        };
    }
}
