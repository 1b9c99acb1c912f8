package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.play.WithPlay;
import orderandchaos.play.puzzle.Lesson;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Holds each kind of board to a phone's screen in every language, with the longest names. */
class BoardBudgetTest extends WithPuzzles {
    private static final int ANALYSIS = 760;

    private String language = "";

    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void gamesBetweenPeople(String locale) {
        speak(locale);
        Message board = game(ann, bob, general, "rated", false);
        fits("first", board);
        press(ann, board, ":tap:1:0:c3");
        fits("marked", board);
        put(board, "c3X d4O");
        ann.choose(board, "X");
        fits("symbol", board);
        Message more = more(bob, board);
        fits("more", more);
        press(bob, more, ":undo:");
        fits("takeback", board);
        Message list = cat.in(general).command("watch").message();
        press(cat, list, ":follow:");
        fits("spectator", list);
        put(board, "c4X a1O c5X a3O c2X f1O c1X");
        press(bob, board, ":match:");
        fits("finished", board);

        Message first = game(ann, bob, general, "match", true);
        fits("match-first", first);
        put(first, ORDER_WINS);
        fits("match-first-over", first);
        Message second = liveBoard(ann);
        fits("match-five", second);
        put(second, "a1X b1O a2X b2O a3O f6X c3X c4O");
        fits("match-decided", second);
        press(ann, second, ":end_match:");
        press(ann, second, ":rematch:");
        fits("match-over", second);

        Message blocked = game(ann, bob, general, "match", true);
        put(blocked, WithPlay.NO_FIVE_LEFT);
        fits("blocked", blocked);
        press(ann, blocked, ":end:");
        fits("match-open", liveBoard(ann));
    }

    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void gamesAloneAndTheListOfGames(String locale) {
        speak(locale);
        Message board = ann.in(general)
                .command("play", "difficulty", "medium", "side", "order")
                .message();
        fits("ai-first", board);
        put(board, "c3X");
        Message more = more(ann, board);
        fits("ai-more", more);
        press(ann, more, ":undo:");
        put(board, "c3X");
        fits("ai-assisted", board);
        press(ann, more(ann, board), ":resign:");
        fits("ai-over", board);

        Message alone = ann.in(general).command("passplay").message();
        put(alone, "c3X d3X");
        fits("pass-and-play", alone);

        press(ann, ann.in(general).command("ladder").message(), ":play:");
        Message rung = liveBoard(ann);
        put(rung, "c3X");
        press(ann, more(ann, rung), ":undo:");
        fits("ladder-assisted", rung);
        press(ann, more(ann, rung), ":resign:");
        Message second = liveBoard(ann);
        press(ann, second, ":end_match:");
        fits("ladder-over", second);

        for (int count = 0; count < 3; count++) {
            game(ann, bob, general, "match", true);
            game(bob, cat, general, "match", true);
        }
        fits("live-games", cat.in(general).command("watch").message());
    }

    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void aTournamentAndAQuickMatch(String locale) {
        speak(locale);
        club.manager(ann);
        Message card = ann.in(general)
                .command("tournament create", "name", "Cup", "format", "knockout")
                .message();
        String join = card.buttons().get(0).id();
        List.of(ann, bob, cat).forEach(player -> send(player, card, join));
        send(ann, card, join.replace("tournament:join", "organise:start"));
        List.of(ann, bob, cat).forEach(player -> send(player, card, join.replace("join", "play")));
        User player = Stream.of(ann, bob)
                .filter(one -> findLive(one).isPresent())
                .findFirst()
                .orElseThrow();
        Message first = liveBoard(player);
        fits("tournament", first);
        press(player, more(player, first), ":resign:");
        fits("tournament-over", first);
        fits("tournament-second", liveBoard(player));

        cat.in(discord.server("Abroad").channel("games")).command("quickmatch");
        settle();
        fits("anonymous", ann.in(general).command("quickmatch").message());
    }

    @ParameterizedTest
    @MethodSource("orderandchaos.e2e.Budgets#languages")
    void puzzlesLessonsAndAnalyses(String locale) {
        speak(locale);
        Message board = daily(ann);
        fits("puzzle", board);
        miss(ann, board);
        fits("puzzle-wrong", board);
        press(ann, board, ":reveal:");
        fits("puzzle-answer", board);
        Message practice = practice(ann, "medium");
        fits("puzzle-medium", practice);
        fits("puzzle-solved", solve(ann, practice));
        for (Lesson lesson : Lesson.values()) {
            send(ann, board, ComponentId.write("puzzle", "next", "lesson", lesson));
            fits("lesson-" + lesson, board);
        }

        Reply asked = ann.in(general).command("analyse", "moves", "b3X a1O c3X f6O d3X a6O");
        settle();
        Message analysis = asked.message();
        Budgets.assertFits("analysis-" + language, analysis, ANALYSIS);
        press(ann, analysis, ":try:");
        Budgets.assertFits("try-again-" + language, newest(ann), ANALYSIS);
        click(ann, analysis, "C4");
        Budgets.assertFits("analysis-marked-" + language, analysis, ANALYSIS);
    }

    private void speak(String locale) {
        language = locale;
        ann.locale(locale).displayName("Maximiliane von Hohenzollern-Sig");
        bob.locale(locale).displayName("W".repeat(32));
        cat.locale(locale).displayName("🐈".repeat(16));
    }

    /** Nothing but the one control row stands under a grid, so the cells stay where they are. */
    private void fits(String name, Message message) {
        settle();
        Budgets.assertFits(name + "-" + language, message);
        List<Snapshot.Button> buttons = message.buttons();
        long cells = buttons.stream()
                .filter(button -> button.id().matches(".*:(tap|unmark):.*"))
                .count();
        if (cells > 0) {
            assertThat(buttons.size() - cells).as("the controls of %s", name).isLessThanOrEqualTo(4);
        }
    }

    /** Each move is made by the player whom the menu names. */
    private void put(Message board, String moves) {
        for (Move move : Notation.game(moves)) {
            settle();
            String more = board.button("⋯").id();
            boolean byAnn = board.menu().options().get(0).label().indexOf("WWW") < 0;
            send(byAnn ? ann : bob, board, more.replace("more", "put") + ":" + move);
        }
    }

    private void press(User user, Message message, String partOfId) {
        send(
                user,
                message,
                message.buttons().stream()
                        .map(Snapshot.Button::id)
                        .filter(id -> id.contains(partOfId))
                        .findFirst()
                        .orElseThrow());
    }

    private void send(User user, Message message, String id) {
        user.startClickId(message, id).kind();
        settle();
    }

    private Message newest(User user) {
        List<Message> seen = general.messagesSeenBy(user);
        return seen.get(seen.size() - 1);
    }

    private Message liveBoard(User user) {
        return findLive(user).orElseThrow();
    }

    private Optional<Message> findLive(User user) {
        return general.messagesSeenBy(user).stream()
                .filter(message -> message.hasButton("⋯"))
                .reduce((older, newer) -> newer);
    }
}
