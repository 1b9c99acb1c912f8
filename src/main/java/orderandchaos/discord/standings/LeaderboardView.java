package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Place;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.Leaderboards.LeaderboardPage;
import orderandchaos.play.leaderboard.Period;

/**
 * A page of a leaderboard, as shown to the user who asked for it.
 *
 * @param shared whether others read it too
 */
record LeaderboardView(Wording words, LeaderboardPage page, long askerId, Place place, boolean shared) {
    static final String FEATURE = "leaderboard";

    View view() {
        List<MessageTopLevelComponent> parts = new ArrayList<>();
        parts.add(Container.of(heading(), TextDisplay.of(body())));
        parts.add(ActionRow.of(boardMenu()));
        if (page.board().hasPeriods()) {
            parts.add(ActionRow.of(periodMenu()));
        }
        text().pageButtons(number -> ComponentId.write(FEATURE, "page", askerId, page.board(), page.period(), number))
                .ifPresent(parts::add);
        return View.of(parts);
    }

    /** The asker's place, if the message leaves it out. */
    Optional<String> hiddenPlace() {
        return text().ownPlace(false).filter(any -> hidesOwnPlace());
    }

    /** Other readers must not learn which anonymous line is the asker's. */
    private boolean hidesOwnPlace() {
        return shared
                && page.board().isGlobal()
                && page.own()
                        .filter(own -> own.player().preferences().publicName())
                        .isEmpty();
    }

    /** The title, and beside it the switch between this server and all. */
    private ContainerChildComponent heading() {
        TextDisplay title = TextDisplay.of("### " + words.of("leaderboard.title", page.board())
                + (page.board().hasPeriods() && page.period() != Period.ALL
                        ? " · " + words.of("period", page.period())
                        : ""));
        return page.board()
                .counterpart()
                .filter(any -> place.inServer())
                .map(other -> Button.secondary(
                        ComponentId.write(FEATURE, "switch", askerId, other, page.period()),
                        words.of(other.isGlobal() ? "leaderboard.button.global" : "leaderboard.button.server")))
                .<ContainerChildComponent>map(button -> Section.of(button, title))
                .orElse(title);
    }

    private String body() {
        if (page.size() == 0) {
            return page.board().isGlobal() || place.inServer()
                    ? words.of("leaderboard.empty", page.board().entry())
                    : words.of("leaderboard.match_in_servers");
        }
        List<String> lines = new ArrayList<>(text().lines(!hidesOwnPlace()));
        if (!hidesOwnPlace()) {
            text().ownPlace(shared).ifPresent(own -> lines.add("-# " + own));
        }
        text().pageNumber().ifPresent(lines::add);
        return String.join("\n", lines);
    }

    private LeaderboardText text() {
        return new LeaderboardText(words, page);
    }

    private StringSelectMenu boardMenu() {
        boolean global = page.board().isGlobal() || !place.inServer();
        StringSelectMenu.Builder menu =
                StringSelectMenu.create(ComponentId.write(FEATURE, "board", askerId, page.period()));
        Stream.of(Leaderboard.values())
                .filter(board -> board == page.board() || (board.isInMenu() && board.isGlobal() == global))
                .sorted(Comparator.comparing(Leaderboard::kind))
                .forEach(board -> menu.addOption(words.of("leaderboard.title", board), Choices.value(board)));
        return menu.setDefaultValues(Choices.value(page.board())).build();
    }

    private StringSelectMenu periodMenu() {
        StringSelectMenu.Builder menu =
                StringSelectMenu.create(ComponentId.write(FEATURE, "period", askerId, page.board()));
        Stream.of(Period.values())
                .filter(page.board()::offers)
                .forEach(period -> menu.addOption(words.of("period", period), Choices.value(period)));
        return menu.setDefaultValues(Choices.value(page.period())).build();
    }
}
