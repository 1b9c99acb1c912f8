package orderandchaos.play.ladder;

/** Climbs, as they follow from the stored games. */
public interface ClimbStore {
    Climb of(long playerId);
}
