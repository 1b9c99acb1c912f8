package orderandchaos.play.action;

import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.SymbolChoice;

/** A player has one symbol choice for all their boards. Runs inside the caller's write. */
public record SymbolChoices(PlayerTable players, GameTable games, BoardMessages boardMessages) {
    /** Stores the choice. The boards that show the old one are redrawn soon. */
    public void save(Player player, SymbolChoice choice) {
        players.save(player.id(), player.preferences().with(choice));
        games.liveOf(player.id()).stream()
                .filter(game -> game.awaits(player.userId()) || hasOwnMessage(player, game))
                .forEach(game -> boardMessages.redrawSoon(game.id()));
    }

    /** A message that the opponent does not share always shows its own player's choice. */
    private boolean hasOwnMessage(Player player, Game game) {
        return boardMessages
                .serving(game.id(), game.sideOf(player.userId()).orElseThrow())
                .filter(message -> message.sides().size() == 1)
                .isPresent();
    }
}
