package orderandchaos.play.pairing;

/**
 * A line of a tournament's table. Players whom nothing separates share a place.
 *
 * @param buchholz the points of all their opponents
 * @param sonnebornBerger the points of those whom they beat, and half of those with whom they drew
 * @param champion whether they hold the title
 */
public record Standing(
        int place, Entrant entrant, double points, double buchholz, double sonnebornBerger, boolean champion) {
    static Standing unranked(Entrant entrant, double points, double buchholz, double sonnebornBerger) {
        return new Standing(0, entrant, points, buchholz, sonnebornBerger, false);
    }

    public int seed() {
        return entrant.seed();
    }
}
