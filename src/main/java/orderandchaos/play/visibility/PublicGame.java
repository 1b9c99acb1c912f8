package orderandchaos.play.visibility;

import java.util.Set;
import orderandchaos.play.game.Game;
import orderandchaos.rules.Side;
import org.jspecify.annotations.Nullable;

/**
 * A game as someone sees it who is not playing.
 *
 * @param readers the seats whose view of the names they have
 * @param tournament the name of the tournament that it belongs to, if any
 */
public record PublicGame(
        Game game, Set<Side> readers, @Nullable String tournament) {}
