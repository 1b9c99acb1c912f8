package orderandchaos.play.learn;

import orderandchaos.play.Result;
import orderandchaos.play.SymbolChoice;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.SymbolChoices;

/** The symbol menu of a puzzle board. A player's choice is one and the same in their puzzles and their games. */
public record PuzzleSymbols(
        Transactions transactions, PuzzleStore store, PuzzleAttempts attempts, SymbolChoices symbols) {

    /** Holds whichever position the menu was drawn on. */
    public Result<SymbolChoice> choose(PuzzleMoves.Claim claim, SymbolChoice choice) {
        return transactions.write(() -> attempts.sheet(claim.userId(), claim.place(), claim.attemptId())
                .map(sheet -> {
                    symbols.save(sheet.player(), choice);
                    store.save(sheet.attempt().with(sheet.attempt().grid().unmarked()));
                    return choice;
                }));
    }
}
