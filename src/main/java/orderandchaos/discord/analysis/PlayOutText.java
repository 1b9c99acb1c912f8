package orderandchaos.discord.analysis;

import orderandchaos.discord.coach.AdviceText;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.distance.Distance;
import orderandchaos.play.analysis.Variation;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/**
 * Words a position that is played out against the engine.
 *
 * @param par the distance at the start
 */
record PlayOutText(Wording words, Variation variation, Distance par) {
    String goal() {
        String family = "play_out.goal." + Choices.value(side());
        if (!par.isWonBy(Side.ORDER)) {
            return words.of(family + (par.isExact() ? ".holds" : ".unknown"));
        }
        return words.of(family + (par.isExact() ? ".exact" : ".within"), par.atMost());
    }

    String prompt() {
        return variation
                .lastMove()
                .map(answer -> words.of("play_out.answered", side().opponent(), new AdviceText(words).move(answer)))
                .orElseGet(() -> words.of("play_out.prompt"));
    }

    /** How it ended, and how that compares with best play where that is known. */
    String result() {
        String family = "play_out.result." + Choices.value(side());
        if (variation.board().outcome() != Outcome.FIVE) {
            return words.of(family + (side() == Side.ORDER && par.isWonBy(Side.ORDER) ? ".slipped" : ".held"));
        }
        int made = (variation.moves().size() + (side() == Side.ORDER ? 1 : 0)) / 2;
        if (side() == Side.CHAOS && par.isWonBy(Side.CHAOS)) {
            return words.of(family + ".slipped");
        }
        if (!par.isWonBy(Side.ORDER)) {
            return words.of(family + ".five", made);
        }
        if (side() == Side.ORDER ? made > par.atMost() : made < par.atLeast()) {
            return words.of(family + ".short_of_best", made, side() == Side.ORDER ? par.atMost() : par.atLeast());
        }
        return words.of(family + (par.isExact() ? ".best" : ".five"), made);
    }

    private Side side() {
        return variation.start().mover();
    }
}
