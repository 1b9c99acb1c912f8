package orderandchaos.discord;

import orderandchaos.play.Refusal;

/** Words a refusal: its cause, and what to do instead. */
public final class Refusals {
    private Refusals() {}

    public static View view(Refusal refusal) {
        return View.note(text(refusal));
    }

    private static String text(Refusal refusal) {
        if (refusal instanceof Refusal.CellTaken taken) {
            return Text.of("refusal.cell_taken", taken.cell().name());
        }
        if (refusal instanceof Refusal.TooMany many) {
            return Text.of("too_many", many.quota(), many.limit());
        }
        if (refusal instanceof Refusal.TooOften often) {
            return Text.of("too_often", often.rate(), Text.relative(often.retryAt()));
        }
        if (refusal instanceof Refusal.WrongChannel wrong) {
            return Text.of("refusal.wrong_channel", Text.channel(wrong.allowedChannelId()));
        }
        return Text.of("refusal", (Refusal.Because) refusal);
    }
}
