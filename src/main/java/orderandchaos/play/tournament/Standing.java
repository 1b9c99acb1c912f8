package orderandchaos.play.tournament;

/**
 * A line of a tournament's table. Players whom nothing separates share a place.
 *
 * @param buchholz the points of all their opponents
 * @param sonnebornBerger the points of those whom they beat, and half of those with whom they drew
 */
public record Standing(int place, Entrant entrant, double points, double buchholz, double sonnebornBerger) {}
