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
 * @param audience that of the matches that it starts
 */
record LadderView(Wording words, Climbs.Progress standing, Audience audience) {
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
                        ComponentId.write(BoardView.LADDER, "play", audience.code, next.number()),
                        words.of("ladder.button.play", Names.of(words, next))))));
        if (climb.height() > 0) {
            parts.add(ActionRow.of(replayMenu(climb)));
        }
        return View.of(parts);
    }

    private String text(Climb climb) {
        int height = climb.height();
        return String.join(
                "\n",
                "### " + words.of("ladder.title", height, Rung.COUNT),
                "🟩".repeat(height) + "⬜".repeat(Rung.COUNT - height),
                standing.live()
                        .flatMap(game -> game.lineup().rung())
                        .map(rung -> words.of("ladder.under_way", Names.of(words, rung)))
                        .or(() -> climb.next().map(next -> next(climb, next)))
                        .orElseGet(() -> words.of("ladder.top", climb.attemptsUpTo(Rung.COUNT))));
    }

    /** A newcomer is also told how to pass. */
    private String next(Climb climb, Rung rung) {
        String next = words.of("ladder.next", Names.of(words, rung), habit(rung));
        if (climb.attempts().isEmpty()) {
            return next + "\n" + words.of("ladder.rules");
        }
        int attempts = climb.attemptsAt(rung.number());
        return attempts == 0 ? next : next + "\n-# " + words.of("ladder.attempts", attempts);
    }

    private StringSelectMenu replayMenu(Climb climb) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(
                        ComponentId.write(BoardView.LADDER, "replay", audience.code))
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
