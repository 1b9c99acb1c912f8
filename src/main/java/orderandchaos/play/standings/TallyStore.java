package orderandchaos.play.standings;

import java.util.Map;

/** Each player's tallies as stored. */
public interface TallyStore {
    /** In the order of {@link Opposition}. */
    Map<Opposition, Tally> of(long playerId);

    void save(long playerId, Opposition opposition, Tally tally);

    void deleteOf(long playerId);
}
