package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import orderandchaos.engine.puzzle.Grade;
import orderandchaos.engine.puzzle.Puzzle;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;

class PuzzleTest extends WithPuzzles {
    private static final Duration DAY = Duration.ofDays(1);

    @Test
    void theDailyPuzzleIsPrivateTheSameForAllAndChangesAtMidnightUtc() {
        Message anns = daily(ann);
        pass(Duration.ofHours(12).minusSeconds(1));
        Message bobs = bob.in(discord.botDm(bob)).command("puzzle").message();

        assertThat(anns.isPrivateTo(ann)).isTrue();
        assertThat(anns.text()).contains("**Daily puzzle** · 2030-03-13 · Medium");
        assertThat(position(bobs)).isEqualTo(position(anns)).isEqualTo(today().board());
        pass(Duration.ofSeconds(1));
        assertThat(position(daily(bob))).isEqualTo(today().board()).isNotEqualTo(position(anns));
        assertThat(solve(ann, anns).text()).contains("2030-03-13", "Streak: 1 day.");
    }

    @Test
    void aStreakCountsDaysInARowSolvedAtTheFirstTry() {
        assertThat(solve(ann, daily(ann)).text()).contains("Solved at the first try", "Streak: 1 day.");
        pass(DAY);
        assertThat(solve(ann, daily(ann)).text()).contains("Streak: 2 days.");
        pass(DAY.multipliedBy(2));
        assertThat(solve(ann, daily(ann)).text()).contains("Streak: 1 day.");
        pass(DAY);
        Message board = daily(ann);
        miss(ann, board);
        click(ann, board, "Try again");

        assertThat(solve(ann, board).text()).contains("Solved in 2 tries").doesNotContain("Streak");
    }

    @Test
    void aWrongMoveIsRefutedAndOnlyItIsTakenBack() {
        Message board = practice(ann, "hard");
        Puzzle puzzle = BOOK.practice(Grade.HARD, 0);
        assertThat(board.text()).contains("Order to move and win in " + puzzle.depth());
        move(ann, board, puzzle.key().toString());
        Board before = position(board);
        assertThat(board.text()).contains("keeps the win. Chaos answers");

        Move wrong = miss(ann, board);
        assertThat(board.text()).contains(wrong.symbol() + " on " + wrong.cell().name() + " lets Chaos escape");
        assertThat(position(board).stones()).isEqualTo(before.stones() + 2);
        click(ann, board, "Try again");

        assertThat(position(board)).isEqualTo(before);
        assertThat(solve(ann, board).text())
                .contains("Solved in 2 tries!** Five in a row in " + puzzle.depth() + " moves.");
    }

    @Test
    void practiceResumesUntilFinishedAndThenTurnsToChaos() {
        Message board = practice(ann, "easy");
        assertThat(position(practice(ann, "easy"))).isEqualTo(position(board));
        miss(ann, board);
        click(ann, board, "Give up");
        assertThat(board.text()).containsPattern("The answer:\\*\\* [XO] on [A-F][1-6]\\. It .*\\nThen:");
        assertThat(position(board).outcome()).isEqualTo(Outcome.FIVE);

        click(ann, board, "Easy");
        assertThat(board.text()).contains("Chaos to move: one move saves the game");
        assertThat(position(board)).isEqualTo(BOOK.practice(Grade.EASY, 1).board());
        miss(ann, board);
        assertThat(board.text()).contains("Order forces a five");
        assertThat(position(board).outcome()).isEqualTo(Outcome.FIVE);
        click(ann, board, "Try again");

        assertThat(solve(ann, board).text()).contains("Solved in 2 tries");
        assertThat(board.labels()).containsExactly("Easy", "Medium", "Hard");
    }

    @Test
    void aHardDailyPuzzleOffersAnEasyOneAndStaysUntouched() {
        pass(DAY.multipliedBy(3));
        Message saturday = daily(ann);
        assertThat(saturday.text()).contains("2030-03-16 · Hard");

        Message easy = privateAnswer(ann.click(saturday, "Easy"));

        assertThat(easy.text()).contains("**Practice puzzle** · Easy");
        assertThat(easy.hasButton("Easy")).isFalse();
        assertThat(solve(ann, saturday).text()).contains("Streak: 1 day.");
    }

    @Test
    void givingUpShowsWhyTheAnswerWorks() {
        Message board = practice(ann, "hard");
        miss(ann, board);
        click(ann, board, "Give up");
        assertThat(board.text()).containsPattern("makes (an open four|two threats|several threats)");

        click(ann, board, "Hard");
        miss(ann, board);
        click(ann, board, "Give up");

        Puzzle defence = BOOK.practice(Grade.HARD, 1);
        assertThat(board.text()).contains("Every other move loses.", "The tempting");
        assertThat(position(board)).isEqualTo(defence.board().play(defence.key()));
    }

    @Test
    void theResultIsSharedOnceInPublicAndGivesNothingAway() {
        Message board = daily(ann.displayName("@everyone *ann*"));
        miss(ann, board);
        click(ann, board, "Try again");
        solve(ann, board);
        assertThat(general.messages()).isEmpty();

        click(ann, board, "Share");
        Message shared = general.lastMessage();
        assertThat(shared.text())
                .contains("2030-03-13", "🟥🟩 **\\@everyone \\*ann\\*** solved it in 2 tries.")
                .doesNotContainPattern("[A-F][1-6]|<:");
        assertThat(shared.pinged()).isEmpty();
        assertThat(privateAnswer(ann.click(board, "Share")).text()).contains("already shared");
        assertThat(general.messages()).containsExactly(shared);

        Message bobs = privateAnswer(bob.click(shared, "Play today"));
        assertThat(bobs.isPrivateTo(bob)).isTrue();
        assertThat(position(bobs)).isEqualTo(today().board());
    }

    @Test
    void aShareThatNobodySawIsNotUsedUp() {
        Message alone = solve(ann, ann.in(discord.botDm(ann)).command("puzzle").message());
        assertThat(privateAnswer(ann.click(alone, "Share")).text()).contains("Nobody else would see it");
        Message board = daily(ann);
        discord.faults().once(Route.CALLBACK, Fault.ERROR_500);
        ann.startClick(board, "Share");
        await().until(() -> discord.faults().injected() == 1);
        settle();

        click(ann, board, "Share");

        assertThat(general.lastMessage().text()).contains("solved it at the first try. 🔥 Streak: 1 day.");
    }

    @Test
    void aPuzzleAsksForTheSymbolWhateverIsChosenForGames() {
        ann.choose(ann.in(general).command("passplay").message(), "X");
        Message board = daily(ann);

        click(ann, board, freeCell(board, 0));

        assertThat(position(board)).isEqualTo(today().board());
        assertThat(board.labels()).contains("X", "O");
    }

    @Test
    void theMenuOfAnOlderPuzzleStillChoosesForGames() {
        Message game = ann.in(general).command("passplay").message();

        ann.startChooseId(daily(ann), "1:puzzle:symbol:1:0", "O").kind();
        pass(Duration.ofSeconds(10));

        assertThat(game.menu().selected()).containsExactly("O");
    }
}
