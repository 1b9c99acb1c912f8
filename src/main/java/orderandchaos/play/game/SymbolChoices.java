package orderandchaos.play.game;

import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.SymbolChoice;

/** A player has one symbol choice for all their boards. Runs inside the caller's write. */
public record SymbolChoices(PlayerStore players, GameStore games, Copies copies) {
    /** Stores the choice. The boards that show the old one, in the games that await this player, are redrawn soon. */
    public void save(Player player, SymbolChoice choice) {
        players.save(player.id(), player.preferences().with(choice));
        games.liveOf(player.id()).stream()
                .filter(game -> game.awaits(player.userId()))
                .forEach(game -> copies.redrawSoon(game.id()));
    }
}
