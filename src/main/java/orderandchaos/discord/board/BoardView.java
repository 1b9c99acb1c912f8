package orderandchaos.discord.board;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.grid.ButtonGrid;
import orderandchaos.discord.grid.GridIds;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.action.Rematches;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.SymbolChoice;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/** The board message, as a pure function of what is stored. */
public final class BoardView {
    /** The feature that answers a board's cells, menu and most of its buttons. */
    public static final String GAME = "game";

    /** The features whose controls answer a board's Hint and Review buttons; their ids begin with the game's. */
    public static final String HINT = "hint";

    public static final String REVIEW = "review";

    /** The feature that answers the Play and Standings buttons of a tournament game. */
    public static final String TOURNAMENT = "tournament";

    /** The feature that answers the buttons after a match on the ladder. */
    public static final String LADDER = "ladder";

    /** The action of the button that changes the symbol, whose detail is the new {@link SymbolChoice}. */
    public static final String USE = "use";

    /** The action of the button behind which the rare controls are. */
    public static final String MORE = "more";

    private static final int LIVE_COLOUR = 0x5865F2;
    private static final int OVER_COLOUR = 0x80848E;

    private BoardView() {}

    static View of(BoardState state, Tiles tiles) {
        Game game = state.game();
        Wording words = Wording.in(state.message().ref().language());
        if (state.message().isReplaced()) {
            return View.note(words.of("board.replaced", Long.toString(game.id())));
        }
        GameText text = new GameText(words, game, state.message().sides());
        String heading = text.heading(terms(words, game));
        Board board = game.board();
        Cell last = game.lastMove().map(Move::cell).orElse(null);
        List<MessageTopLevelComponent> parts = new ArrayList<>();
        if (!game.isLive()) {
            String result = String.join("\n", new ResultText(words, state, text).lines());
            parts.add(panel(OVER_COLOUR, heading, tiles.draw(board, last), result));
            parts.addAll(next(words, game));
            return View.unchecked(parts);
        }
        GridIds ids = new GridIds(GAME, game.id(), game.revision());
        ButtonGrid grid = new ButtonGrid(ids, board, last, game.live().grid(), tiles);
        Side chooser = chooser(state);
        SymbolChoice choice =
                game.lineup().player(chooser).orElseThrow().preferences().symbol();
        String name = game.kind() == GameKind.PASS_AND_PLAY
                ? words.side(chooser)
                : ShortNames.of(Names.of(words, game, chooser, state.message().sides()));
        parts.add(panel(
                LIVE_COLOUR,
                heading,
                grid.picture(Set.of()),
                new TurnText(words, state, board, text, chooser).lines()));
        parts.add(grid.menu(words, name, choice));
        // The player who waits must always be able to leave, so this button stays while a cell is marked.
        parts.addAll(grid.rows(controls(words, game, grid, choice), Button.secondary(ids.of(MORE), "⋯")));
        return View.unchecked(parts);
    }

    private static Container panel(int colour, String heading, String picture, String status) {
        return Container.of(TextDisplay.of(heading + "\n" + picture + "\n" + status))
                .withAccentColor(colour);
    }

    private static List<String> terms(Wording words, Game game) {
        List<String> terms = new ArrayList<>();
        RungView.of(words, game).ifPresent(rung -> terms.add(rung.term()));
        if (game.isLive() && game.kind() == GameKind.TOURNAMENT) {
            terms.add(reserve(words, game.reserve(game.mover()).orElseThrow()));
        } else if (game.setup().pace() != null) {
            terms.add(words.of(game.setup().rated() ? "board.rated" : "board.unrated"));
        }
        if (game.assisted() && game.kind().isAgainstAi()) {
            terms.add(words.of("board.assisted"));
        }
        return terms;
    }

    /** What the mover has left for all their moves. */
    private static String reserve(Wording words, Duration left) {
        if (left.toDays() > 1) {
            return words.of("reserve.days", left.toDays());
        }
        if (left.toHours() > 1) {
            return words.of("reserve.hours", left.toHours());
        }
        return left.toMinutes() > 1
                ? words.of("reserve.minutes", left.toMinutes())
                : words.of("reserve.seconds", left.toSeconds());
    }

    /** Whose choice the menu shows: the mover's, unless only one person can use this message. */
    private static Side chooser(BoardState state) {
        Game game = state.game();
        return game.awaitsAi() || !state.message().sides().contains(game.mover())
                ? game.mover().opponent()
                : game.mover();
    }

    private static List<Button> controls(Wording words, Game game, ButtonGrid grid, SymbolChoice choice) {
        if (game.live().takebackAskedBy() != null) {
            return List.of(
                    grid.slideAcross(),
                    Button.success(grid.ids().of("allow"), words.of("button.allow")),
                    Button.secondary(grid.ids().of("deny"), words.of("button.deny")));
        }
        List<Button> controls = new ArrayList<>(grid.slides());
        if (game.matchOutcome().isPresent()) {
            controls.add(Button.success(grid.ids().of("end_match"), words.of("button.end")));
        } else if (grid.board().outcome() == Outcome.BLOCKED) {
            controls.add(Button.success(grid.ids().of("end"), words.of("button.end")));
        } else if (choice != SymbolChoice.ASK) {
            SymbolChoice other = choice == SymbolChoice.X ? SymbolChoice.O : SymbolChoice.X;
            controls.add(Button.secondary(grid.ids().of(USE, other), "⇄ " + other));
        } else if (!game.kind().isBetweenPeople()) {
            controls.add(Button.secondary(
                    ComponentId.write(HINT, "ask", game.id(), game.revision()), words.of("button.hint")));
        }
        return controls;
    }

    /** The likeliest step and Review, then the others. */
    private static List<ActionRow> next(Wording words, Game game) {
        List<Button> next = new ArrayList<>();
        if (game.kind() == GameKind.TOURNAMENT) {
            next.add(toTournament(words, game));
        }
        RungView.of(words, game).ifPresent(rung -> next.addAll(rung.buttons()));
        if (offersAnother(game)) {
            boolean asked = game.over().rematch().askedBy() != null;
            boolean sameKind = game.over().rematch().match() == game.setup().isMatch();
            next.add(rematch(
                    words, game, Rematches.Change.SAME, asked && sameKind ? ButtonStyle.SUCCESS : ButtonStyle.PRIMARY));
            if (game.kind().isBetweenPeople() && !game.setup().isMatch()) {
                next.add(Button.of(
                        asked && !sameKind ? ButtonStyle.SUCCESS : ButtonStyle.SECONDARY,
                        ComponentId.write(GAME, "match", game.id(), game.revision()),
                        words.of("match.button.ask")));
            }
            if (asked) {
                next.add(Button.secondary(
                        ComponentId.write(GAME, "withdraw", game.id(), game.revision()), words.of("rematch.withdraw")));
            }
            game.lineup().level().ifPresent(level -> {
                next.add(rematch(words, game, Rematches.Change.SWAPPED, ButtonStyle.SECONDARY));
                Side winner = game.over().winner();
                boolean lost = winner != null && game.lineup().player(winner).isEmpty();
                if ((lost ? Rematches.easierThan(level) : Rematches.harderThan(level)).isPresent()) {
                    next.add(rematch(
                            words,
                            game,
                            lost ? Rematches.Change.EASIER : Rematches.Change.HARDER,
                            ButtonStyle.SECONDARY));
                }
            });
        }
        if (!game.moves().isEmpty()) {
            next.add(
                    Math.min(1, next.size()),
                    Button.secondary(ComponentId.write(REVIEW, "open", game.id()), words.of("button.review")));
        }
        if (game.setup().leg() instanceof Leg.Second leg) {
            next.add(Button.secondary(
                    ComponentId.write(REVIEW, "open", leg.firstGameId()), words.of("match.button.review_first")));
        }
        return View.inRows(next);
    }

    private static boolean offersAnother(Game game) {
        return !game.over().rematch().started()
                && !game.hasSecondGame()
                && !game.kind().isBinding()
                && game.lineup().players().stream().noneMatch(Player::isForgotten);
    }

    /** Play while the game's match goes on, and then Standings. */
    private static Button toTournament(Wording words, Game game) {
        return game.hasSecondGame()
                ? Button.primary(
                        ComponentId.write(TOURNAMENT, "game_play", game.id()), words.of("tournament.button.play"))
                : Button.secondary(
                        ComponentId.write(TOURNAMENT, "game_standings", game.id()),
                        words.of("tournament.button.standings"));
    }

    private static Button rematch(Wording words, Game game, Rematches.Change change, ButtonStyle style) {
        return Button.of(
                style,
                ComponentId.write(GAME, "rematch", game.id(), game.revision(), change),
                words.of("rematch", change));
    }
}
