package orderandchaos.play.game;

import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.SymbolChoice;

/** A player has one symbol choice for all their boards. Runs inside the caller's write. */
public record SymbolChoices(PlayerStore players, GameStore games, Copies copies) {
    /** Stores the choice. The boards that show the old one are redrawn soon. */
    public void save(Player player, SymbolChoice choice) {
        players.save(player.id(), player.preferences().with(choice));
        games.liveOf(player.id()).stream()
                .filter(game -> game.awaits(player.userId()) || hasOwnCopy(player, game))
                .forEach(game -> copies.redrawSoon(game.id()));
    }

    /** A copy that the opponent does not share always shows its own player's choice. */
    private boolean hasOwnCopy(Player player, Game game) {
        return copies.serving(game.id(), game.sideOf(player.userId()).orElseThrow())
                .filter(copy -> copy.sides().size() == 1)
                .isPresent();
    }
}
