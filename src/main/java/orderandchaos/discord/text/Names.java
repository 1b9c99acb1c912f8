package orderandchaos.discord.text;

import java.text.Bidi;
import java.util.Set;
import orderandchaos.engine.Rung;
import orderandchaos.play.BlankText;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Seat;
import orderandchaos.play.player.Player;
import orderandchaos.rules.Side;

/** What to call the players. The names are raw: pass them through {@link #bold} or {@link Text#escape} for a message. */
public final class Names {
    private static final String LEFT_TO_RIGHT_MARK = "\u200E";

    private Names() {}

    public static String of(Wording words, Player player) {
        if (player.isForgotten()) {
            return words.of("name.forgotten");
        }
        return BlankText.isBlank(player.name()) ? words.of("name.blank") : Text.plain(player.name());
    }

    public static String of(Wording words, Rung rung) {
        return words.of("rung.name." + rung.number());
    }

    /** The name for people who have no server in common with the player. */
    public static String toStrangers(Wording words, Player player) {
        return player.isForgotten() || player.preferences().publicName() ? of(words, player) : words.of("name.hidden");
    }

    /** A seat's name as shown to the players of the {@code readers} seats. */
    public static String of(Wording words, Game game, Side side, Set<Side> readers) {
        if (game.lineup().seat(side) instanceof Seat.Ai ai) {
            return words.of("name.ai", words.level(ai.level()));
        }
        if (game.lineup().seat(side) instanceof Seat.LadderOpponent rival) {
            return of(words, new Rung(rival.rung()));
        }
        Player player = game.lineup().player(side).orElseThrow();
        return game.kind() == GameKind.QUICK_MATCH && !readers.contains(side)
                ? toStrangers(words, player)
                : of(words, player);
    }

    /** A right-to-left script is closed off, or it would carry on into the figures after it and show 2–0 as 0–2. */
    public static String bold(String name) {
        boolean rightToLeft = Bidi.requiresBidi(name.toCharArray(), 0, name.length());
        return "**" + Text.escape(name) + (rightToLeft ? LEFT_TO_RIGHT_MARK : "") + "**";
    }
}
