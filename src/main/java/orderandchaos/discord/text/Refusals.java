package orderandchaos.discord.text;

import orderandchaos.play.Refusal;
import orderandchaos.rules.NotationException;

/** Words a refusal: its cause, and what to do instead. */
public final class Refusals {
    private Refusals() {}

    public static View view(Wording words, Refusal refusal) {
        return View.note(text(words, refusal));
    }

    /** Words what is wrong with a list of moves or a position. */
    public static String text(Wording words, NotationException wrong) {
        return words.of("notation", wrong.flaw(), wrong.number(), Text.escape(wrong.subject()));
    }

    private static String text(Wording words, Refusal refusal) {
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
