package orderandchaos.play.puzzle;

import orderandchaos.db.Database;
import orderandchaos.play.Result;
import orderandchaos.play.action.SymbolChoices;
import orderandchaos.play.player.SymbolChoice;

/** The symbol menu on puzzle boards sent by releases 1 and 2. It sets the choice for the player's games. */
public record PuzzleSymbols(Database database, PuzzleTable table, PuzzleAttempts attempts, SymbolChoices symbols) {

    /** Holds whichever position the menu was drawn on. */
    public Result<SymbolChoice> choose(PuzzleMoves.Claim claim, SymbolChoice choice) {
        return database.write(() -> attempts.details(claim.userId(), claim.place(), claim.attemptId())
                .map(details -> {
                    symbols.save(details.player(), choice);
                    table.save(details.attempt().with(details.attempt().grid().unmarked()));
                    return choice;
                }));
    }
}
