package orderandchaos.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

class WatchTest extends WithReviews {
    private static final Duration TICK = Duration.ofSeconds(1);
    private static final String WATCHED = "a game that you have been watching";

    @Test
    void aSpectatorFollowsAGameToItsEndAndReviewsIt() {
        assertThat(list(cat).text()).contains("No live games");
        Message board = game(ann, bob, general);
        play(board, ann, bob, "c3X a6O");
        assertThat(list(cat).text()).contains("**ann** v **bob**", "Move 3");

        Message watch = watch(cat, 1);
        withoutChores(() -> {
            play(board, ann, bob, "d3X c6O");
            assertThat(position(watch).stones())
                    .as("a move does not wait for spectators")
                    .isEqualTo(2);
        });
        pass(TICK);

        assertThat(watch.isPrivateTo(cat)).isTrue();
        assertThat(position(watch)).isEqualTo(position(board));
        assertThat(watch.text()).contains("Move 5", "Last: O on C6", "Pauses <t:");
        assertThat(watch.labels()).containsExactly("Continue", "Stop", "Games");

        play(board, ann, bob, "e3X e6O b3X f4O f3X");
        pass(TICK);
        pass(Duration.ofMinutes(1));

        assertThat(watch.text()).contains("wins with five in a row").doesNotContain("Pauses");
        assertThat(rows("SELECT id FROM watch UNION ALL SELECT game_id FROM spectator"))
                .isEmpty();
        assertThat(privateAnswer(cat.click(watch, "Review")).text()).contains("Review of game 1");
    }

    @Test
    void aBoardIsRedrawnOnlyWhenThereIsSomethingNewToSee() {
        Message board = game(ann, bob, general);
        Message watch = watch(cat, 1);
        int looks = watch.history().size();

        ann.click(board, "C3");
        pass(Duration.ofSeconds(6));
        pass(TICK);

        assertThat(watch.history()).hasSize(looks);
    }

    @Test
    void aBoardSaysThatItPausesBeforeItsTokenExpiresAndAButtonCarriesOn() {
        Message board = game(ann, bob, general, "clock", "1d");
        Message watch = watch(cat, 1);

        pass(Duration.ofMinutes(14));
        assertThat(watch.text()).contains("Paused", "quarter of an hour");
        pass(Duration.ofMinutes(30));
        move(ann, board, "c3X");
        pass(TICK);
        assertThat(position(watch).stones()).isZero();

        press(cat, watch, "Continue");
        move(bob, board, "d4O");
        pass(Duration.ofMinutes(13));
        assertThat(position(watch)).isEqualTo(position(board));

        press(cat, watch, "Continue");
        pass(Duration.ofMinutes(13));
        assertThat(watch.text()).doesNotContain("Paused");
    }

    @Test
    void aBoardOutlivesARestartAFailedEditAndALongDowntime() {
        Message board = game(ann, bob, general, "clock", "1d");
        Message watch = watch(cat, 1);
        move(ann, board, "c3X");

        restart();
        pass(TICK);
        assertThat(position(watch).stones()).isEqualTo(1);

        withoutChores(() -> {
            move(bob, board, "d4O");
            discord.faults().once(Route.TOKEN_EDIT, Fault.ERROR_500);
        });
        pass(TICK);
        assertThat(position(watch).stones()).isEqualTo(1);
        pass(Duration.ofSeconds(30));
        assertThat(position(watch).stones()).isEqualTo(2);

        stop();
        clock.advance(Duration.ofHours(1));
        start();
        move(ann, board, "e5X");
        pass(TICK);
        assertThat(rows("SELECT id FROM watch")).isEmpty();
        press(cat, watch, "Continue");
        assertThat(position(watch)).isEqualTo(position(board));
    }

    @Test
    void aBoardShowsTheEndOfGameOneAndGoesOnIntoGameTwo() {
        Message first = game(ann, bob, general, "match", true);
        Message watch = watch(cat, 1);

        play(first, ann, bob, ORDER_WINS);
        pass(TICK);
        assertThat(watch.text()).contains("appears here in a moment").doesNotContain("/board");

        Message second = general.awaitMessage(message -> !message.isPrivate() && message.hasButton("⋯"));
        play(second, bob, ann, "c3X d3X e4X");
        pass(Duration.ofMinutes(1));

        assertThat(watch.text()).contains("Game 2", "**bob** v **ann**");
        assertThat(position(watch)).isEqualTo(position(second));
        assertThat(review(cat, general, "moves", "c3X d3X e4X").text()).contains(WATCHED);
    }

    @Test
    void aSpectatorGetsNoHelpUntilTheGameEndsEvenAfterStopping() {
        Message board = game(ann, bob, general);
        play(board, ann, bob, "c3X d3X e4X");
        assertThat(review(cat, general, "moves", "c3X d3X e4X").text()).contains("Review of 3 moves");

        Message watch = watch(cat, 1);
        press(cat, watch, "Stop");
        move(bob, board, "a6O");
        pass(Duration.ofMinutes(2));

        assertThat(watch.text()).contains("stopped watching");
        assertThat(position(watch).stones()).isEqualTo(3);
        assertThat(review(cat, general, "moves", "c4O c3O d2O").text()).contains(WATCHED);
        assertThat(cat.in(general)
                        .command("analyse", "moves", "c3X d3X e4X a6O")
                        .text())
                .contains(WATCHED);

        resign(ann, board);
        assertThat(review(cat, general, "moves", "c3X d3X e4X").text()).contains("Review of 3 moves");
    }

    @Test
    void aBoardDoesNotFollowAGameIntoAChannelThatItsSpectatorCannotSee() {
        game(ann, bob, general);
        Message watch = watch(cat, 1);

        Message moved =
                ann.in(club.channel("staff").onlyFor(ann, bob)).command("board").message();
        settle();
        bob.in(moved.channel()).command("board");
        settle();
        move(ann, moved.channel().awaitMessage(message -> message.hasButton("⋯")), "c3X");
        pass(TICK);

        assertThat(watch.text()).contains("has moved").doesNotContain("C3");
        assertRefused(cat.click(watch, "Continue"), "not on a public board");
    }

    @Test
    void aFourthBoardPausesTheFirstAndADismissedOneIsDropped() {
        Message board = game(ann, bob, general);
        List<Message> watches = Stream.generate(() -> watch(cat, 1)).limit(4).toList();
        watches.get(1).delete();

        move(ann, board, "c3X");
        pass(TICK);
        pass(TICK);

        assertThat(watches.get(0).text()).contains("three games at once");
        assertThat(position(watches.get(3)).stones()).isEqualTo(1);
        assertThat(rows("SELECT id FROM watch")).containsExactly("3", "4");
    }

    @Test
    void aServerHasRoomForAHundredBoardsWhichHoldUpNoMove() {
        Message board = game(ann, bob, general);
        List<Message> watches = IntStream.range(0, 100)
                .mapToObj(number -> watch(discord.user("fan" + number), 1))
                .toList();

        assertRefused(cat.click(list(cat), "Watch 1"), "Too many people");
        assertThat(rows("SELECT name FROM identity")).doesNotContain("cat");
        press(discord.user("fan0"), watches.get(0), "Continue");
        withoutChores(() -> {
            move(ann, board, "c3X");
            assertThat(discord.requests(Route.TOKEN_EDIT)).isZero();
        });
        pass(TICK);

        assertThat(watches)
                .allSatisfy(watch -> assertThat(position(watch).stones()).isEqualTo(1));
    }

    @Test
    void theListComesInPagesWithTheLongestNames() {
        for (int number = 0; number < 6; number++) {
            game(
                    discord.user("a" + number).displayName("🐉".repeat(32)),
                    discord.user("b" + number).displayName("_".repeat(32)),
                    general);
        }
        Message list = list(cat);
        assertThat(list.labels()).startsWith("Watch 6").contains("Watch 2").doesNotContain("Watch 1");

        press(cat, list, "→");

        assertThat(list.labels()).containsExactly("Watch 1", "←", "→", "Refresh");
    }

    @Test
    void watchingIsInTheExportAndGoesWithForgetMe() {
        Message board = game(ann, bob, general);
        Message watch = watch(cat, 1);
        Message privacy = cat.in(general).command("privacy").message();

        Message file = privateAnswer(cat.click(privacy, "Export my data"));
        press(cat, privacy, "Forget me", "Yes, forget me");
        move(ann, board, "c3X");
        pass(TICK);

        assertThat(new String(file.files().get(0).bytes(), UTF_8)).contains("watching", Long.toString(watch.id()));
        assertThat(rows("SELECT id FROM watch UNION ALL SELECT game_id FROM spectator"))
                .isEmpty();
        assertThat(position(watch).stones()).isZero();
    }

    @Test
    void aPlayerWhoIsForgottenLosesTheirNameOnASpectatorsBoard() {
        play(game(ann, bob, general), ann, bob, "c3X d4O");
        Message watch = watch(cat, 1);

        press(bob, bob.in(general).command("privacy").message(), "Forget me", "Yes, forget me");
        pass(TICK);

        assertThat(watch.text()).contains("Former player").doesNotContain("bob");
    }

    @Test
    void aWatchButtonNeverReplacesAPublicMessage() {
        Message board = game(ann, bob, general);

        assertRefused(cat.clickId(board, "1:watch:follow:1"), "don’t know that control");
        assertRefused(cat.clickId(list(cat), "1:watch:follow:7"), "not on a public board");
    }

    private Message list(User user) {
        return user.in(club.channel("lounge")).command("watch").message();
    }

    private Message watch(User user, int game) {
        Message list = list(user);
        press(user, list, "Watch " + game);
        return list;
    }
}
