package orderandchaos.play.player;

import orderandchaos.engine.Level;

/** What a player has chosen for themselves. */
public record Preferences(SymbolChoice symbol, boolean pings, boolean challenges, boolean publicName, AiChoice ai) {
    public static final Preferences DEFAULT =
            new Preferences(SymbolChoice.ASK, true, true, false, new AiChoice(Level.EASY, SideChoice.ORDER, false));

    /** The options of a game against the AI. */
    public record AiChoice(Level level, SideChoice side, boolean hidden) {}

    public Preferences with(SymbolChoice choice) {
        return new Preferences(choice, pings, challenges, publicName, ai);
    }

    public Preferences with(AiChoice choice) {
        return new Preferences(symbol, pings, challenges, publicName, choice);
    }
}
