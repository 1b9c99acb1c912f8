package orderandchaos.discord.tournament;

import java.util.List;
import java.util.function.IntFunction;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import orderandchaos.discord.text.Wording;

/** One page of a list. {@code number} counts from 0. */
record Page<T>(List<T> items, int number, int count) {
    /** The page that was asked for, or the nearest, since the list may have changed since its button was sent. */
    static <T> Page<T> of(List<T> all, int size, int asked) {
        int count = Math.max(1, (all.size() + size - 1) / size);
        int number = Math.max(0, Math.min(asked, count - 1));
        return new Page<>(all.subList(number * size, Math.min(all.size(), (number + 1) * size)), number, count);
    }

    /** The buttons to its neighbours; none if it has none. */
    List<ActionRow> turners(Wording words, IntFunction<String> id) {
        return count == 1
                ? List.of()
                : List.of(ActionRow.of(
                        Button.secondary(id.apply(number - 1), words.of("tournament.button.previous"))
                                .withDisabled(number == 0),
                        Button.secondary(id.apply(number + 1), words.of("tournament.button.next"))
                                .withDisabled(number == count - 1)));
    }

    /** A last line that says which page it is; empty if it is the only one. */
    String footer(Wording words) {
        return count == 1 ? "" : "\n-# " + words.of("tournament.page", number + 1, count);
    }
}
