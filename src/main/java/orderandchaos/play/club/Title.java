package orderandchaos.play.club;

import java.util.List;
import orderandchaos.play.player.Player;

/**
 * First place in a season or a tournament.
 *
 * @param holders several if they share it. Those who are taken off the server's leaderboards are left out.
 */
public record Title(long id, Contest contest, List<Player> holders) {}
