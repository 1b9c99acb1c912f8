package orderandchaos.play.learn;

import java.time.Clock;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Result;
import orderandchaos.play.SymbolChoice;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.CopyStore;
import orderandchaos.play.game.GameStore;

/** The symbol menu of a puzzle board. A player's choice is one and the same in their puzzles and their games. */
public record PuzzleSymbols(
        Transactions transactions,
        PuzzleStore store,
        PuzzleAttempts attempts,
        PlayerStore players,
        GameStore games,
        CopyStore copies,
        Clock clock) {

    /** Holds whichever position the menu was drawn on. Games that show the old choice are redrawn soon. */
    public Result<SymbolChoice> choose(PuzzleMoves.Claim claim, SymbolChoice choice) {
        return transactions.write(() -> attempts.sheet(claim.userId(), claim.place(), claim.attemptId())
                .map(sheet -> {
                    Player player = sheet.player();
                    players.save(player.id(), player.preferences().with(choice));
                    store.save(sheet.attempt().with(sheet.attempt().grid().unmarked()));
                    games.liveOf(player.id()).stream()
                            .filter(game -> game.awaits(claim.userId()))
                            .forEach(game -> copies.outdate(game.id(), clock.instant()));
                    return choice;
                }));
    }
}
