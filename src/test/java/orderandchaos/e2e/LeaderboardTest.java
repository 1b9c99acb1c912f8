package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Bidi;
import java.time.Duration;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import orderandchaos.db.Database;
import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;
import orderandchaos.engine.Level;
import orderandchaos.play.Pace;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Seat;
import orderandchaos.play.game.Setup;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;
import orderandchaos.standin.Message;
import orderandchaos.standin.Reply;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LeaderboardTest extends WithResults {
    @Test
    void ranksAServersWinsByPeriodAndKeepsServersApart() {
        assertThat(leaderboard(ann).text()).contains("Most wins", "Nobody yet");
        beat(ann, bob, general);
        beat(ann, cat, general, "rated", false);
        beat(cat, ann, lounge);
        pass(Duration.ofDays(7));
        beat(bob, cat, general);

        Message board = leaderboard(bob);
        assertThat(board.isPrivate()).isFalse();
        assertThat(places(board)).containsExactly("#1 ann", "#2 bob", "#3 cat");
        assertThat(board.text()).contains("**ann** · 2–0", "**bob**: #2 of 3").doesNotContain("You");

        bob.choose(board, "week");
        assertThat(places(board)).containsExactly("#1 bob", "#2 cat");
        assertThat(places(leaderboard(ann, "period", "month"))).hasSize(3);
        pass(Duration.ofDays(14));
        assertThat(places(leaderboard(ann, "period", "month"))).isEmpty();
        assertThat(places(ann.in(lounge).command("leaderboard").message())).containsExactly("#1 cat", "#2 ann");
        assertStandingsFollowFromTheGames();
    }

    @Test
    void ratingsReadDownwardsWithThoseWhoAreStillPlacingApart() {
        assertThat(beat(ann, bob, general).text()).contains("1662 (+162)", "1338 (−162)");
        beat(cat, bob, general);
        assertThat(beat(bob, cat, general).text()).contains("(now both sides)").doesNotContain("(+", "(−");
        beat(bob, cat, general);
        assertThat(beat(ann, cat, general, "rated", false).text()).doesNotContain("(+");

        Message board = leaderboard(ann, "board", "rating");

        assertThat(places(board)).containsExactly("#1 bob", "#2 cat");
        assertThat(board.text())
                .containsSubsequence("**cat**", "Still placing", "\n**ann** · 1662 ◄", "**ann**: still placing")
                .doesNotContain("±", "?");
        assertThat(board.menu().values()).containsExactly("wins", "rating", "match", "ai", "ladder", "puzzles");
        ann.click(board, "Global");
        assertThat(board.text()).contains("Global rating", "Nobody yet");
        ann.click(board, "This server");
        assertThat(places(board)).hasSize(2);
        assertThat(leaderboard(ann, "board", "chaos").text())
                .containsSubsequence("Chaos rating", "Still placing", "**cat**", "**bob**");
        Reply withPeriod = ann.in(general).command("leaderboard", "board", "order", "period", "week");
        assertThat(withPeriod.awaitFollowUp().text()).contains("covers all time");
    }

    @Test
    void pagesForTheAskerAndAnswersOthersPrivately() {
        club.nickname(ann, "@everyone `a`_[b](c)");
        offline(database ->
                IntStream.range(0, 11).forEach(number -> storeWin(database, discord.user("guest" + number), ann)));

        Message board = leaderboard(ann);
        assertThat(places(board)).hasSize(10).allMatch(line -> line.startsWith("#1 guest"));
        assertThat(board.text()).contains(": #12 of 12 · 0–11", "Page 1 of 2");

        Reply other = bob.click(board, "Next");
        assertThat(other.isPrivate()).isTrue();
        assertThat(other.text()).contains("Page 2 of 2").doesNotContain("◄");
        assertThat(board.text()).contains("Page 1 of 2");

        ann.click(board, "Next");
        assertThat(places(board)).containsExactly("#1 guest10", "#12 \\@everyone \\`a\\`\\_\\[b\\]\\(c\\)");
        assertThat(board.pinged()).isEmpty();
        assertThat(board.button("Next").enabled()).isFalse();
    }

    @Test
    void theAiBoardTakesOnlyBetterUnassistedWins() {
        List<Move> line = Notation.game(ORDER_WINS);
        offline(database -> {
            storeAiWin(database, bob, Level.MEDIUM, ORDER_WINS, false);
            for (Symmetry symmetry : Symmetry.ALL) {
                storeAiWin(
                        database,
                        ann,
                        Level.MEDIUM,
                        Notation.write(line.stream().map(symmetry::apply).toList()),
                        false);
            }
            storeAiWin(database, bob, Level.MEDIUM, ORDER_WINS, false);
            storeAiWin(database, ann, Level.PERFECT, ORDER_WINS, true);
            storeAiWin(database, cat, Level.HARD, CHAOS_WINS, false);
        });

        Message board = leaderboard(ann);
        assertThat(places(board)).containsExactly("#1 cat", "#2 bob", "#3 ann");
        assertThat(board.text()).contains("Against the AI", "Hard as Chaos", "**ann** · Medium as Order in 5 moves");
        assertThat(places(leaderboard(ann, "board", "wins"))).isEmpty();
        assertThat(ann.in(general).command("stats").text())
                .contains("Against Medium AI: **16–0**", "Against Perfect AI: **1–0**")
                .doesNotContain("Against people");
    }

    @Test
    void aWinAgainstTheAiReachesItsBoardsUnlessItWasAssisted() {
        Message helped = ann.in(general).command("play").message();
        move(ann, helped, "c3X");
        undo(ann, helped);
        winAsOrder(ann, helped);
        Message hinted = cat.in(general).command("play").message();
        cat.click(privateAnswer(cat.click(hinted, "Hint")), "Show hint");
        winAsOrder(cat, hinted);
        int moves = winAsOrder(bob, bob.in(general).command("play").message());

        Message board = leaderboard(ann);
        assertThat(places(board)).containsExactly("#1 bob");
        assertThat(board.text()).contains("Against the AI", "**bob** · Easy as Order in " + moves + " moves");
        assertThat(places(leaderboard(ann, "board", "global_ai"))).containsExactly("#1 Anonymous player");
        assertThat(places(ann.in(lounge).command("leaderboard").message())).isEmpty();
        assertThat(details(bob)).contains("quickest win " + moves + " moves");
        assertThat(details(ann)).contains("Against Easy AI: **1–0**").doesNotContain("quickest");
        assertThat(cat.in(general).command("history").text()).contains("Won against **Easy AI**", "Order", "assisted");
        assertStandingsFollowFromTheGames();
    }

    @Test
    void hostileNamesShowAsTypedAndPingNobody() {
        List<String> names = List.of(
                "@everyone @here",
                "<@&" + club.id() + ">",
                ann.mention(),
                "**`a`||b||__c__~~d~~\\",
                "[a](https://b.example)",
                "# {0} it's :x:");
        offline(database -> names.forEach(name -> {
            Seat winner = new Seat.Human(
                    new PlayerTable(database).enrol(new Person(1 + names.indexOf(name), name, null, null), 0));
            Lineup lineup = new Lineup(winner, seat(database, ann));
            store(database, Setup.challenge(lineup, club.id(), Pace.ONE_DAY, false, Side.ORDER), ORDER_WINS, false);
        }));

        Message board = leaderboard(ann);

        List<String> shown = places(board).subList(0, names.size());
        assertThat(shown.stream().map(line -> line.replaceAll("\\\\(.)", "$1")))
                .containsExactlyElementsOf(
                        names.stream().map(name -> "#1 " + name).toList());
        assertThat(shown.stream().map(line -> line.substring("#1 ".length()).replaceAll("\\\\.", "")))
                .as("what is left unescaped")
                .noneMatch(Pattern.compile("[*_~`|<>\\[\\]:@#\\\\]").asPredicate());
        assertThat(board.pinged()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"שלום", "سلام", "ann\u200F", "ann\u202E\n# 1"})
    void aNameCannotTurnWinsAndLossesRound(String name) {
        club.nickname(ann, name);
        beat(ann, bob, general);

        String board = leaderboard(bob).text();
        String stats = bob.in(general).command("stats", "player", ann).text();

        assertThat(places(leaderboard(bob))).hasSize(2);
        for (String text : List.of(board, stats)) {
            Bidi layout = new Bidi(text, Bidi.DIRECTION_LEFT_TO_RIGHT);
            assertThat(layout.getLevelAt(text.lastIndexOf("1–0") + 1)).as(text).isZero();
        }
    }

    @Test
    void aDmShowsTheGlobalBoardsWithoutNames() {
        Message bobs = quickMatch(ann, bob);
        // After the two opening moves, Order completes column A with Chaos's help.
        for (int row = 2; row <= 5; row++) {
            (row % 2 == 0 ? ann.in(general) : bob.in(lounge)).command("move", "cell", "a" + row, "symbol", "X");
            settle();
        }
        assertThat(bobs.text()).contains("wins with five in a row");

        Message board = bob.in(discord.botDm(bob)).command("leaderboard").message();
        assertThat(board.text())
                .contains("**Anonymous player** · 1662", "**Anonymous player** · 1338 ◄")
                .doesNotContain("ann", "bob");
        assertThat(board.text()).contains("Global rating", "You: still placing · 1338");
        assertThat(board.menu().options())
                .hasSize(5)
                .allMatch(option -> option.label().startsWith("Global"));
        assertThat(bob.in(discord.botDm(bob))
                        .command("leaderboard", "board", "wins")
                        .text())
                .contains("Global: most wins", "1–0");
        assertThat(places(leaderboard(ann))).isEmpty();
    }

    private String details(User player) {
        return player.click(player.in(general).command("stats").message(), "Details")
                .text();
    }

    /** Plays on perfectly, and gives the number of moves that Order has made. */
    private int winAsOrder(User player, Message board) {
        Engine coach = new Engine(EngineSettings.DEFAULT);
        settle();
        int moves = 0;
        for (; board.hasButton("⋯"); moves++) {
            move(player, board, coach.choose(position(board), Level.PERFECT, 1).toString());
        }
        assertThat(board.text()).contains("(Order) wins");
        return moves;
    }

    private void storeAiWin(Database database, User user, Level level, String moves, boolean assisted) {
        Side side = moves.equals(CHAOS_WINS) ? Side.CHAOS : Side.ORDER;
        Lineup lineup = Lineup.of(side, seat(database, user), new Seat.Ai(level));
        store(
                database,
                new Setup(GameKind.AI, lineup, club.id(), null, false, null, Score.NONE, RatingPool.NONE, null),
                moves,
                assisted);
    }
}
