package orderandchaos.discord.watch;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.visibility.PublicGame;
import orderandchaos.play.watch.Watches;

/** A page of live games, each with a button to watch it. */
final class LiveList {
    private LiveList() {}

    static View of(Wording words, Watches.LivePage page) {
        int number = page.number();
        Button refresh = turnTo(number, words.of("watch.refresh"));
        if (page.games().isEmpty()) {
            return View.note(words.of("watch.none"), refresh);
        }
        boolean paged = number > 0 || page.hasMore();
        List<ContainerChildComponent> rows = new ArrayList<>();
        rows.add(TextDisplay.of("### " + (paged ? words.of("watch.title_page", number + 1) : words.of("watch.title"))));
        page.games().forEach(game -> rows.add(row(words, game)));
        return View.of(
                Container.of(rows),
                paged
                        ? ActionRow.of(
                                turnTo(number - 1, "←").withDisabled(number == 0),
                                turnTo(number + 1, "→").withDisabled(!page.hasMore()),
                                refresh)
                        : ActionRow.of(refresh));
    }

    private static Section row(Wording words, PublicGame seen) {
        long id = seen.game().id();
        return Section.of(
                Button.primary(
                        ComponentId.write(WatchCommand.NAME, "follow", id), words.of("watch.open", Long.toString(id))),
                TextDisplay.of(new SpectatorText(words, seen).entry()));
    }

    private static Button turnTo(int page, String label) {
        return Button.secondary(ComponentId.write(WatchCommand.NAME, "page", page), label);
    }
}
