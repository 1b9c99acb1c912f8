package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.Command;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.Names;
import orderandchaos.discord.Press;
import orderandchaos.discord.Text;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.discord.game.BoardView;
import orderandchaos.discord.match.MatchText;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Mode;
import orderandchaos.play.standings.Profiles;
import orderandchaos.rules.Side;

/** {@code /history}: the asker's finished games, privately, each with a button that opens its review. */
public final class HistoryCommand implements Command, Controls {
    private static final String NAME = "history";

    private final Profiles profiles;

    public HistoryCommand(Profiles profiles) {
        this.profiles = profiles;
    }

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME);
    }

    @Override
    public void run(Invocation call) {
        call.tell(view(call.words(), call.userId(), 0));
    }

    @Override
    public String feature() {
        return NAME;
    }

    @Override
    public void press(Press press) {
        if (!press.id().action().equals("page")) {
            throw new ComponentId.UnknownException();
        }
        press.replace(view(press.words(), press.userId(), press.id().integer(0)));
    }

    private View view(Wording words, long userId, int page) {
        Profiles.History history = profiles.history(userId, page);
        if (history.games().isEmpty()) {
            return View.note(words.of("history.none"));
        }
        List<ContainerChildComponent> rows = new ArrayList<>();
        rows.add(TextDisplay.of("### " + words.of("history.title", history.page() + 1)));
        history.games()
                .forEach(game -> rows.add(row(words, game, game.sideOf(userId).orElseThrow())));
        if (history.page() == 0 && !history.hasOlder()) {
            return View.of(Container.of(rows));
        }
        return View.of(
                Container.of(rows),
                ActionRow.of(
                        Button.secondary(ComponentId.write(NAME, "page", history.page() - 1), words.of("history.newer"))
                                .withDisabled(history.page() == 0),
                        Button.secondary(ComponentId.write(NAME, "page", history.page() + 1), words.of("history.older"))
                                .withDisabled(!history.hasOlder())));
    }

    private static Section row(Wording words, Game game, Side side) {
        String number = Long.toString(game.id());
        Button review = Button.secondary(
                        ComponentId.write(BoardView.REVIEW, "open", game.id()), words.of("history.review", number))
                .withDisabled(game.moves().isEmpty());
        return Section.of(
                review,
                TextDisplay.of(headline(words, game, side, number) + matchResult(words, game, side) + "\n-# "
                        + details(words, game)));
    }

    /** A further line for the game that ended a match. */
    private static String matchResult(Wording words, Game game, Side side) {
        if (!(game.setup().leg() instanceof Leg.Second leg) || game.over().voided()) {
            return "";
        }
        return game.matchOutcome()
                .map(outcome -> outcome.winner()
                        .map(winner -> winner == side ? "history.match_won" : "history.match_lost")
                        .orElse("history.match_drawn"))
                .map(key -> "\n" + words.of(key, Long.toString(leg.firstGameId()), Long.toString(game.id())))
                .orElse("");
    }

    private static String headline(Wording words, Game game, Side side, String number) {
        Side winner = game.over().winner();
        if (game.setup().mode() == Mode.PASS_AND_PLAY) {
            return winner == null
                    ? words.of("history.alone_no_result", number)
                    : words.of("history.alone", number, words.side(winner));
        }
        String key = winner == null ? "history.no_result" : winner == side ? "history.won" : "history.lost";
        return words.of(
                key, number, words.side(side), Names.bold(Names.of(words, game, side.opponent(), Set.of(side))));
    }

    private static String details(Wording words, Game game) {
        List<String> details = new ArrayList<>();
        if (game.setup().isMatch()) {
            details.add(MatchText.term(words, game));
        }
        details.add(words.of("history.ending", game.over().ending()));
        details.add(words.of("history.moves", game.moves().size()));
        if (game.over().voided()) {
            details.add(words.of("history.voided"));
        } else if ((game.counts() || game.matchOutcome().isPresent())
                && game.setup().rated()) {
            details.add(words.of("board.rated"));
        } else if (game.assisted() && game.setup().mode() == Mode.AI) {
            details.add(words.of("board.assisted"));
        }
        details.add(Text.relative(game.over().at()));
        return String.join(" · ", details);
    }
}
