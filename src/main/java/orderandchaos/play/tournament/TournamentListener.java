package orderandchaos.play.tournament;

import orderandchaos.play.game.Game;
import orderandchaos.play.pairing.PairingResult;

/** Hears of what follows from tournaments, inside the write that stores it. */
public interface TournamentListener {
    /** It has finished, or has been amended since, which may have reopened it. A cancelled one has not finished. */
    default void titleDecided(Tournament tournament) {}

    /** The match that ended with that game is to count as another result. The first player is Chaos in it. */
    default void rescored(Game last, PairingResult before, PairingResult after) {}
}
