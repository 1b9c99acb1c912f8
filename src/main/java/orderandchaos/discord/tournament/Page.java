package orderandchaos.discord.tournament;

import java.util.List;
import java.util.function.IntFunction;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import orderandchaos.discord.text.View;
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
                : List.of(View.pager(
                        number,
                        number + 1 < count,
                        words.of("leaderboard.previous"),
                        words.of("leaderboard.next"),
                        id));
    }

    /** A last line that says which page it is; empty if it is the only one. */
    String footer(Wording words) {
        return count == 1 ? "" : "\n-# " + words.of("leaderboard.page", number + 1, count);
    }
}
