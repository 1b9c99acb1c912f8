package orderandchaos.discord.game;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.board.GameText;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.action.LiveGames;
import orderandchaos.play.action.Reposts;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.game.Game;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Symbol;

/** {@code /move}: a move for keyboards and screen readers, answered with the position in words. */
public record MoveCommand(LiveGames games, BoardMessages boardMessages, Reposts reposts, Boards boards)
        implements Command, Controls {
    @Override
    public SlashCommandData definition() {
        OptionData symbol = Command.option("move", "symbol", OptionType.STRING).setRequired(true);
        Stream.of(Symbol.values()).forEach(choice -> symbol.addChoice(choice.name(), choice.name()));
        return Command.named("move")
                .addOptions(
                        Command.option("move", "cell", OptionType.STRING)
                                .setRequired(true)
                                .setAutoComplete(true)
                                .setMaxLength(20),
                        symbol);
    }

    @Override
    public String feature() {
        return "move";
    }

    @Override
    public List<String> suggest(long userId, Place place, Wording words, String typed) {
        List<Board> open = awaiting(GameList.of(userId, games, boardMessages).nearest(place)).entries().stream()
                .map(entry -> entry.game().board())
                .toList();
        String part = typed.replace(" ", "").toUpperCase(Locale.ROOT);
        return Cell.ALL.stream()
                .filter(cell -> open.stream().anyMatch(board -> board.isEmpty(cell)))
                .map(Cell::name)
                .filter(name -> name.contains(part))
                .toList();
    }

    @Override
    public void run(Invocation call) {
        String typed = call.text("cell").orElse("");
        Optional<Cell> cell = Notation.cell(typed);
        Optional<Symbol> symbol = call.text("symbol").flatMap(Notation::symbol);
        if (cell.isEmpty() || symbol.isEmpty()) {
            call.tell(
                    cell.isEmpty()
                            ? call.words().of("move.bad_cell", Text.escape(typed))
                            : call.words().of("move.bad_symbol"));
            return;
        }
        Move move = new Move(cell.get(), symbol.get());
        GameList near = GameList.of(call.userId(), games, boardMessages).nearest(call.place());
        GameList awaiting = awaiting(near);
        if (awaiting.entries().isEmpty()) {
            call.refuse(near.entries().isEmpty() ? Because.NO_LIVE_GAME : Because.NOT_YOUR_TURN);
        } else if (isPlainlyMeant(near, awaiting, call.place())) {
            GameList.Entry entry = awaiting.entries().get(0);
            call.onSuccess(
                    games.move(call.userId(), entry.game().id(), entry.game().revision(), move), game -> {
                        renewIfFading(entry, call);
                        call.tell(inWords(call.words(), game, move));
                        boards.changed(game.id());
                    });
        } else {
            call.tell(awaiting.menu(
                    call.words(),
                    call.words()
                            .of(
                                    "list.which_move",
                                    move.symbol().name(),
                                    move.cell().name()),
                    feature(),
                    game -> ComponentId.write(feature(), "game", game.id(), game.revision(), move)));
        }
    }

    @Override
    public void press(Press press) {
        ComponentId picked = press.valueAsId();
        Move move = picked.move(2);
        press.onSuccess(games.move(press.userId(), picked.number(0), picked.integer(1), move), game -> {
            press.replace(inWords(press.words(), game, move));
            boards.changed(game.id());
        });
    }

    /** Someone who only types makes no clicks that would keep their board within reach, so the command brings a new one. */
    private void renewIfFading(GameList.Entry entry, Invocation call) {
        if (boardMessages.isNearlyOutOfReach(entry.message())
                && entry.message().ref().place().channelId() == call.place().channelId()
                && reposts.repost(call.userId(), entry.game().id(), call.answer(entry.isPrivateByChoice()))
                        instanceof Result.Ok) {
            boards.show(entry.game().id(), call);
        }
    }

    private View inWords(Wording words, Game game, Move move) {
        String link = boardMessages
                .serving(game.id(), game.mover().opponent())
                .filter(message -> !message.lost())
                .map(message -> Text.link(message.ref()))
                .orElse(words.of("board.lost"));
        String made = words.of("move.made", move.symbol().name(), move.cell().name(), Long.toString(game.id()));
        String outcome = game.isLive()
                ? ""
                : " "
                        + words.of(
                                "move.over",
                                words.side(requireNonNull(game.over().winner())));
        String position =
                words.of("move.position", stones(words, game.board(), Symbol.X), stones(words, game.board(), Symbol.O));
        List<String> lines = new ArrayList<>(List.of(made + outcome, position));
        lines.addAll(new GameText(words, game, Set.of(game.mover().opponent()))
                .match()
                .lines());
        lines.add(link);
        return View.note(String.join("\n", lines));
    }

    /** The game that the player has in mind may have just ended, or be about to await them again after the AI's move. */
    private static boolean isPlainlyMeant(GameList near, GameList awaiting, Place place) {
        Place shown = awaiting.entries().get(0).message().ref().place();
        return awaiting.entries().size() == 1
                && near.entries().stream().noneMatch(entry -> entry.game().awaitsAi())
                && (shown.channelId() == place.channelId()
                        || (shown.inServer() && shown.serverId() == place.serverId()));
    }

    private static GameList awaiting(GameList list) {
        return list.where(entry -> entry.game().awaits(list.userId()));
    }

    private static String stones(Wording words, Board board, Symbol symbol) {
        List<Cell> cells = Cell.in(board.bits(symbol));
        return cells.isEmpty()
                ? words.of("move.none")
                : cells.stream().map(Cell::name).collect(Collectors.joining(", "));
    }
}
