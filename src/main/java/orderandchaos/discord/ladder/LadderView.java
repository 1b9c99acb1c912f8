package orderandchaos.discord.ladder;

import java.util.ArrayList;
import java.util.List;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.game.BoardCommand;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Rung;
import orderandchaos.play.ladder.Climb;
import orderandchaos.play.ladder.Climbs;

/**
 * Where a player stands, with the next match one tap away.
 *
 * @param hidden whether the matches that it starts are private
 */
record LadderView(Wording words, Climbs.Standing standing, boolean hidden) {
    View view() {
        Climb climb = standing.climb();
        List<MessageTopLevelComponent> parts = new ArrayList<>(List.of(Container.of(TextDisplay.of(text(climb)))));
        if (standing.live().isPresent()) {
            parts.add(ActionRow.of(Button.primary(
                    BoardCommand.repostId(standing.live().get().id()), words.of("ladder.button.continue"))));
            return View.of(parts);
        }
        climb.next()
                .ifPresent(next -> parts.add(ActionRow.of(Button.success(
                        ComponentId.write(BoardView.LADDER, "play", hidden ? 1 : 0, next.number()),
                        words.of("ladder.button.play", Names.of(words, next))))));
        if (climb.height() > 0) {
            parts.add(ActionRow.of(replayMenu(climb)));
        }
        return View.of(parts);
    }

    /** The top rung comes first, so that the next one is near the button while most of the way is still ahead. */
    private String text(Climb climb) {
        List<String> lines = new ArrayList<>(List.of("### " + words.of("ladder.title", climb.height(), Rung.COUNT)));
        for (int number = Rung.COUNT; number > 0; number--) {
            lines.add(line(climb, new Rung(number)));
        }
        lines.add("");
        lines.add(standing.live()
                .flatMap(game -> game.lineup().rung())
                .map(rung -> words.of("ladder.under_way", Names.of(words, rung)))
                .or(() -> climb.next().map(next -> words.of("ladder.next", Names.of(words, next), habit(next))))
                .orElseGet(() -> words.of("ladder.top", climb.attemptsUpTo(Rung.COUNT))));
        lines.add("-# " + words.of("ladder.rules"));
        return String.join("\n", lines);
    }

    private String line(Climb climb, Rung rung) {
        String key = rung.number() <= climb.height()
                ? "ladder.line.passed"
                : climb.isOpen(rung) ? "ladder.line.next" : "ladder.line.locked";
        return words.of(key, rung.number(), Names.of(words, rung), climb.attemptsAt(rung.number()));
    }

    private StringSelectMenu replayMenu(Climb climb) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(
                        ComponentId.write(BoardView.LADDER, "replay", hidden ? 1 : 0))
                .setPlaceholder(words.of("ladder.replay"));
        Rung.ALL
                .subList(0, climb.height())
                .forEach(rung -> menu.addOption(
                        words.of("ladder.option", rung.number(), Names.of(words, rung)),
                        Integer.toString(rung.number()),
                        habit(rung)));
        return menu.build();
    }

    private String habit(Rung rung) {
        return words.of("rung.habit." + rung.number());
    }
}
