package orderandchaos.play.tournament;

/** Hears of a tournament that has finished, inside the write that stores that. A cancelled one has not finished. */
@FunctionalInterface
public interface TournamentListener {
    /** Called once. Anything to be shown belongs in {@link Database#afterCommit}. */
    void finished(Tournament tournament);
}
