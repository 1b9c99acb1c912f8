package orderandchaos.discord.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.grid.GridView;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.ComponentId;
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

    private static final int LIVE_COLOUR = 0x5865F2;
    private static final int OVER_COLOUR = 0x80848E;

    private BoardView() {}

    static View of(BoardState state, Tiles tiles) {
        Game game = state.game();
        BoardText text = new BoardText(state);
        Wording words = text.words();
        if (state.message().isReplaced()) {
            return View.note(words.of("board.replaced", Long.toString(game.id())));
        }
        Board board = game.board();
        Cell last = game.lastMove().map(Move::cell).orElse(null);
        String picture =
                tiles.draw(board, last, game.isLive() ? game.live().grid().mark() : null);
        List<MessageTopLevelComponent> parts = new ArrayList<>();
        parts.add(Container.of(TextDisplay.of(text.heading() + "\n" + picture + "\n" + text.status()))
                .withAccentColor(game.isLive() ? LIVE_COLOUR : OVER_COLOUR));
        if (game.isLive()) {
            GridView grid = new GridView(
                    GAME, game.id(), game.revision(), board, game.live().grid(), tiles);
            Side chooser = chooser(state);
            SymbolChoice choice =
                    game.lineup().player(chooser).orElseThrow().preferences().symbol();
            String name = game.kind() == GameKind.PASS_AND_PLAY ? words.side(chooser) : text.rawName(chooser);
            parts.addAll(grid.rows(words, name, choice, last, controls(words, game, grid)));
        } else {
            List<Button> next = next(words, game);
            if (!next.isEmpty()) {
                parts.add(ActionRow.of(next));
            }
        }
        return View.unchecked(parts);
    }

    /** Whose choice the menu shows: the mover's, unless only one person can use this message. */
    private static Side chooser(BoardState state) {
        Game game = state.game();
        return game.awaitsAi() || !state.message().sides().contains(game.mover())
                ? game.mover().opponent()
                : game.mover();
    }

    /** At most three, beside the Show buttons. */
    private static List<Button> controls(Wording words, Game game, GridView grid) {
        List<Button> controls = new ArrayList<>();
        if (game.live().takebackAskedBy() != null) {
            controls.add(Button.success(grid.id("allow"), words.of("button.allow")));
            controls.add(Button.secondary(grid.id("deny"), words.of("button.deny")));
        } else {
            if (grid.board().outcome() == Outcome.BLOCKED) {
                controls.add(Button.success(grid.id("end"), words.of("button.end")));
            } else if (!game.kind().isBetweenPeople()) {
                controls.add(Button.secondary(
                        ComponentId.write(HINT, "ask", game.id(), game.revision()), words.of("button.hint")));
            }
            if (!game.setup().rated()) {
                controls.add(Button.secondary(grid.id("undo"), words.of("button.undo"))
                        .withDisabled(Stream.of(Side.values())
                                .noneMatch(side -> game.hasMoved(side)
                                        && game.lineup().player(side).isPresent())));
            }
        }
        if (game.matchOutcome().isPresent()) {
            controls.add(Button.danger(grid.id("end_match"), words.of("match.button.end")));
        } else if (!game.setup().isMatch() || grid.board().outcome() != Outcome.BLOCKED) {
            // In a match, a game with no five left is Chaos's whoever leaves it, so End game is all that it needs.
            controls.add(Button.danger(grid.id("resign"), words.of("button.resign")));
        }
        return controls;
    }

    private static List<Button> next(Wording words, Game game) {
        List<Button> next = new ArrayList<>();
        if (game.kind() == GameKind.TOURNAMENT) {
            next.add(toTournament(words, game));
        }
        RungView.of(words, game).ifPresent(rung -> next.addAll(rung.buttons()));
        if (offersAnother(game)) {
            boolean asked = game.over().rematchAskedBy() != null;
            boolean sameKind = game.over().matchAsked() == game.setup().isMatch();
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
            next.add(Button.secondary(ComponentId.write(REVIEW, "open", game.id()), words.of("button.review")));
        }
        if (game.setup().leg() instanceof Leg.Second leg) {
            next.add(Button.secondary(
                    ComponentId.write(REVIEW, "open", leg.firstGameId()), words.of("match.button.review_first")));
        }
        return next;
    }

    private static boolean offersAnother(Game game) {

        return !game.over().rematched()
                && !game.hasSecondGame()
                && !game.kind().isBinding()
                && game.lineup().players().stream().noneMatch(Player::isForgotten);
    }

    /** Play while the game's match goes on, and then Standings. */
    static Button toTournament(Wording words, Game game) {
        return game.isLive() || game.hasSecondGame()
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
