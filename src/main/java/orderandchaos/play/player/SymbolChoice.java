package orderandchaos.play.player;

import java.util.Optional;
import orderandchaos.rules.Symbol;

/** What a tap on a cell places. */
public enum SymbolChoice {
    X,
    O,
    /** The tap only marks the cell, and the symbol is asked for. */
    ASK;

    public Optional<Symbol> symbol() {
        return this == ASK ? Optional.empty() : Optional.of(this == X ? Symbol.X : Symbol.O);
    }
}
