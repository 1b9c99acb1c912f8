package orderandchaos.engine.review;

import java.util.List;
import orderandchaos.rules.Cell;

/** What a move does on the board. It is a plain fact about the move, and no proof that the move wins. */
public sealed interface Reason {
    /** Completes five. */
    record Five(List<Track> tracks) implements Reason {}

    /** Leaves threats that no one stone stops; in a single track, that is an open four. */
    record DoubleThreat(List<Track> tracks) implements Reason {}

    /** Leaves a threat that has to be stopped on that cell. */
    record Four(List<Track> tracks, Cell cell) implements Reason {}

    /** Adds to lines that now hold that many alike, and nothing else. */
    record Builds(List<Track> tracks, int stones) implements Reason {}

    /** Stops a threat. */
    record Blocks(List<Track> tracks) implements Reason {}

    /** Puts the opposite symbol into lines that held that many alike, and nothing else. */
    record Spoils(List<Track> tracks, int stones) implements Reason {}

    /** Leaves no line in which five can be made. */
    record Seals() implements Reason {}

    /** Does none of the above. */
    record Quiet() implements Reason {}
}
