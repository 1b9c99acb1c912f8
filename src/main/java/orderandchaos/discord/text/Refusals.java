package orderandchaos.discord.text;

import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import orderandchaos.play.Refusal;
import orderandchaos.rules.NotationException;

/** Words a refusal: its cause, and what to do instead. */
public final class Refusals {
    private Refusals() {}

    public static View view(Wording words, Refusal refusal) {
        if (refusal instanceof Refusal.OwnGame own) {
            return View.note(text(words, refusal), openGame(words, own.gameId()).withStyle(ButtonStyle.PRIMARY));
        }
        return View.note(text(words, refusal));
    }

    /** Its id is that of {@code BoardCommand.repostId}, whose package depends on this one. */
    public static Button openGame(Wording words, long gameId) {
        return Button.secondary("1:repost:game:" + gameId, words.of("refusal.open_game", Long.toString(gameId)));
    }

    /** Words what is wrong with a list of moves or a position. */
    public static String text(Wording words, NotationException wrong) {
        return words.of("notation", wrong.flaw(), wrong.number(), Text.escape(wrong.subject()));
    }

    public static String text(Wording words, Refusal refusal) {
        if (refusal instanceof Refusal.OwnGame own) {
            return words.of("refusal.own_game", Long.toString(own.gameId()));
        }
        if (refusal instanceof Refusal.WouldAssist assist) {
            return words.of(
                    assist.onLadder() ? "refusal.would_assist_ladder" : "refusal.would_assist",
                    Long.toString(assist.gameId()));
        }
        if (refusal instanceof Refusal.CellTaken taken) {
            return words.of("refusal.cell_taken", taken.cell().name());
        }
        if (refusal instanceof Refusal.TooMany many) {
            return words.of("too_many", many.quota(), many.limit());
        }
        if (refusal instanceof Refusal.TooOften often) {
            return words.of("too_often", often.rate(), Text.relative(often.retryAt()));
        }
        if (refusal instanceof Refusal.WrongChannel wrong) {
            return words.of("refusal.wrong_channel", Text.channel(wrong.allowedChannelId()));
        }
        return words.of("refusal", (Refusal.Because) refusal);
    }
}
