package orderandchaos.play.standings;

import orderandchaos.engine.Level;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.result.GameResult;

/** Whom a tally is kept against. Results against people and against the AI never mix. */
public enum Opposition {
    PEOPLE,
    EASY,
    MEDIUM,
    HARD,
    PERFECT,
    LADDER;

    public static Opposition in(GameResult result) {
        Level level = result.level();
        if (level == null) {
            return result.kind() == GameKind.LADDER ? LADDER : PEOPLE;
        }
        return switch (level) {
            case EASY -> EASY;
            case MEDIUM -> MEDIUM;
            case HARD -> HARD;
            case PERFECT -> PERFECT;
        };
    }
}
