package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Status;
import orderandchaos.play.player.Person;
import orderandchaos.play.profile.Profiles;
import orderandchaos.play.visibility.PublicGame;
import orderandchaos.rules.MatchOutcome;
import orderandchaos.rules.Side;

/** {@code /history}: the asker's finished games or another member's public ones, privately, each with a button that opens its review. */
public record HistoryCommand(Profiles profiles) implements Command, Controls {
    private static final String NAME = "history";

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME).addOptions(Command.option(NAME, "player", OptionType.USER));
    }

    @Override
    public void run(Invocation call) {
        long userId = call.person("player").map(Person::userId).orElse(call.userId());
        call.tell(userId == call.userId() ? own(call, 0) : others(call, userId, 0));
    }

    @Override
    public String feature() {
        return NAME;
    }

    @Override
    public void press(Press press) {
        ComponentId id = press.id();
        press.replace(
                switch (id.action()) {
                    case "page" -> own(press, id.integer(0));
                    case "of" -> others(press, id.number(0), id.integer(1));
                    default -> throw new ComponentId.UnknownException();
                });
    }

    private View own(Call call, int page) {
        Wording words = call.words();
        Profiles.History history = profiles.history(call.userId(), page);
        if (history.games().isEmpty()) {
            return View.note(words.of("history.none"));
        }
        List<ContainerChildComponent> rows = new ArrayList<>();
        rows.add(TextDisplay.of("### " + words.of("history.title")));
        for (Game game : history.games()) {
            Side side = game.sideOf(call.userId()).orElseThrow();
            rows.add(row(words, game, side, Set.of(side)));
        }
        return paged(words, rows, history.page(), history.hasOlder(), to -> ComponentId.write(NAME, "page", to));
    }

    private View others(Call call, long userId, int page) {
        Wording words = call.words();
        return profiles.publicHistory(userId, call.visible(), page)
                .map(history -> {
                    List<ContainerChildComponent> rows = new ArrayList<>();
                    String name = Names.bold(Names.of(words, history.player()));
                    rows.add(TextDisplay.of("### " + words.of("history.title_of", name)));
                    for (PublicGame seen : history.games()) {
                        Side side = seen.game().sideOf(userId).orElseThrow();
                        rows.add(row(words, seen.game(), side, seen.readers()));
                    }
                    return paged(
                            words,
                            rows,
                            history.page(),
                            history.hasOlder(),
                            to -> ComponentId.write(NAME, "of", userId, to));
                })
                .orElseGet(() -> View.note(words.of("history.none_of", Text.mention(userId))));
    }

    private static View paged(
            Wording words, List<ContainerChildComponent> rows, int page, boolean hasOlder, IntFunction<String> turnTo) {
        if (page == 0 && !hasOlder) {
            return View.of(Container.of(rows));
        }
        return View.of(
                Container.of(rows),
                View.pager(page, hasOlder, words.of("history.newer"), words.of("history.older"), turnTo));
    }

    private static Section row(Wording words, Game game, Side side, Set<Side> readers) {
        Button review = Button.secondary(
                        ComponentId.write(BoardView.REVIEW, "open", game.id()),
                        words.of("history.review", Long.toString(game.id())))
                .withDisabled(game.moves().isEmpty());
        return Section.of(
                review, TextDisplay.of(headline(words, game, side, readers) + "\n-# " + details(words, game, side)));
    }

    /** The game that ended a match is listed under the match's result. */
    private static String headline(Wording words, Game game, Side side, Set<Side> readers) {
        Side winner = game.over().winner();
        if (game.kind() == GameKind.PASS_AND_PLAY) {
            return winner == null ? words.of("history.alone_no_result") : words.of("history.alone", words.side(winner));
        }
        String key = matchOutcome(game)
                .map(outcome -> outcome.winner()
                        .map(victor -> victor == side ? "history.match_won" : "history.match_lost")
                        .orElse("history.match_drawn"))
                .orElse(winner == null ? "history.no_result" : winner == side ? "history.won" : "history.lost");
        return words.of(key, Names.bold(Names.of(words, game, side.opponent(), readers)));
    }

    private static String details(Wording words, Game game, Side side) {
        Status.Over over = game.over();
        List<String> details = new ArrayList<>();
        if (game.setup().leg() instanceof Leg.First) {
            details.add(words.of("history.first_game"));
        }
        if (matchOutcome(game).isPresent() && over.winner() != null) {
            details.add(words.of(over.winner() == side ? "history.won_as" : "history.lost_as", words.side(side)));
        } else if (game.kind() != GameKind.PASS_AND_PLAY) {
            details.add(words.side(side));
        }
        if (!wasPlayedOut(over.ending())) {
            details.add(words.of("history.ending", over.ending()));
        }
        if (over.voided()) {
            details.add(words.of("history.voided"));
        } else if (game.assisted() && game.kind().isAgainstAi()) {
            details.add(words.of("history.assisted"));
        }
        details.add(Text.relative(over.at()));
        return String.join(" · ", details);
    }

    private static Optional<MatchOutcome> matchOutcome(Game game) {
        return game.matchOutcome().filter(any -> !game.over().voided());
    }

    private static boolean wasPlayedOut(Ending ending) {
        return switch (ending) {
            case FIVE, FULL_BOARD, BLOCKED, DECIDED -> true;
            case RESIGNATION, TIMEOUT, ABORTED, DROPPED, STOPPED -> false;
        };
    }
}
