package orderandchaos.play.coach;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.engine.Level;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.Puzzle;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.WithPlay;
import orderandchaos.play.analysis.Analyses;
import orderandchaos.play.analysis.Variation;
import orderandchaos.play.game.Game;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.puzzle.PuzzleAttempt;
import orderandchaos.play.visibility.VisibleChannels;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.Symmetry;
import org.junit.jupiter.api.Test;

class FairPlayTest extends WithCoach {
    private static final String FIVE = "c3X d3X e4X a6O e5X";
    private static final String SEVEN = FIVE + " c4O e3X";
    private static final String EIGHT = SEVEN + " e2O";

    private final Person dan = new Person(104, "dan", null, null);

    @Test
    void anOwnGameIsGuardedWithinTwoStonesUnderEverySymmetry() {
        Game game = play(game(ann, bob), SEVEN);

        for (String near : List.of(SEVEN, FIVE, EIGHT + " b3X", FIVE + " c4O f1X", FIVE + " c4O e3O")) {
            for (Symmetry symmetry : Symmetry.ALL) {
                assertThat(refusal(analyse(bob, symmetry.apply(study(near).board()))))
                        .isEqualTo(new Refusal.OwnGame(1));
            }
        }
        ok(analyse(bob, "c3X d3X e4X a6O"));
        ok(analyse(bob, EIGHT + " b3X a3O"));
        ok(analyse(bob, FIVE + " f1X"));
        ok(games.resign(bob.userId(), game.id()));
        ok(analyse(ann, SEVEN));
    }

    @Test
    void anOpeningThatSharesOnlyTwoStonesIsFree() {
        play(game(ann, bob), "c3X d3X e4X");

        for (String opening : List.of("c3X", "c3X d3X", "c3X d3X a1O")) {
            ok(analyse(ann, opening));
        }
        assertThat(refusal(analyse(ann, FIVE))).isEqualTo(new Refusal.OwnGame(1));
    }

    @Test
    void otherPeoplesRatedGamesAreGuardedFromEightStones() {
        Game game = play(game(ann, bob), SEVEN);
        Game copy = play(ok(solo.passAndPlay(cat, ref())), SEVEN);
        ok(analyse(cat, SEVEN));
        ok(hints.check(cat.userId(), copy.id(), copy.revision()));

        play(game, "e2O");

        assertThat(Stream.<Result<?>>of(
                                analyse(dan, EIGHT + " b3X a3O"),
                                analyses.playOut(
                                        dan.userId(), new Variation(study(EIGHT).board(), List.of())),
                                reviews.moves(dan.userId(), Notation.game(EIGHT + " b3X a3O f3X")),
                                hints.search(cat.userId(), copy.id(), copy.revision()))
                        .map(WithPlay::refusal))
                .containsOnly(Because.POSITION_OF_RATED_GAME);
        ok(analyse(dan, FIVE));
        sql.run("UPDATE game SET rated = 0");
        ok(analyse(dan, EIGHT));
    }

    @Test
    void theyNeverBlockTheReviewOfOnesOwnGameAgainstAPerson() {
        Game own = ok(games.resign(dan.userId(), play(game(cat, dan), EIGHT).id()));
        Game alone = ok(games.resign(
                cat.userId(), play(ok(solo.passAndPlay(cat, ref())), EIGHT).id()));
        play(game(ann, bob), EIGHT);

        ok(reviews.game(cat.userId(), GENERAL, own.id()));

        assertThat(refusal(reviews.game(cat.userId(), GENERAL, alone.id()))).isEqualTo(Because.POSITION_OF_RATED_GAME);
        assertThat(refusal(reviews.game(999, GENERAL, own.id()))).isEqualTo(Because.POSITION_OF_RATED_GAME);
        assertThat(refusal(reviews.game(ann.userId(), GENERAL, own.id()))).isEqualTo(new Refusal.OwnGame(3));
    }

    @Test
    void aShortGameAgainstTheAiDoesNotBlockTheReviewOfOnesOwnGame() {
        Game own = ok(games.resign(bob.userId(), play(game(ann, bob), EIGHT).id()));
        Game forgotten = againstAiAt(FIVE + " c4O");

        ok(reviews.game(ann.userId(), GENERAL, own.id()));
        assertThat(refusal(reviews.moves(ann.userId(), own.moves()))).isEqualTo(new Refusal.OwnGame(forgotten.id()));
        assertThat(stored(forgotten).assisted()).isFalse();
    }

    @Test
    void fromEightStonesThePlayerMayGoOnAndHaveItCountAsAssisted() {
        Game own = ok(games.resign(bob.userId(), play(game(ann, bob), EIGHT).id()));
        Game unrelated = againstAi(ann, Level.EASY, SideChoice.ORDER);
        Game live = againstAiAt(EIGHT);
        VisibleChannels here = VisibleChannels.onlyOf(GENERAL);

        assertThat(refusal(reviews.gameAssisting(ann.userId(), here, own.id(), unrelated.id())))
                .isEqualTo(new Refusal.WouldAssist(own.id(), live.id(), false));
        reviews.gameAssisting(bob.userId(), here, own.id(), live.id());
        assertThat(rows("SELECT id FROM game WHERE assisted")).isEmpty();

        ok(reviews.gameAssisting(ann.userId(), here, own.id(), live.id()));
        assertThat(stored(live).assisted()).isTrue();
    }

    @Test
    void todaysPuzzleIsGuardedUntilTheAskerFinishesItOrTheDayIsOver() {
        Puzzle puzzle = BOOK.on(LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC));
        Board board = puzzle.board();
        List<Move> moves = Cell.in(board.xs() | board.os()).stream()
                .map(cell -> new Move(cell, board.at(cell).orElseThrow()))
                .toList();
        Game copy = play(ok(solo.passAndPlay(ann, ref())), Notation.write(moves));
        PuzzleAttempt attempt = attempts.daily(ann, GENERAL).attempt();

        assertThat(Stream.<Result<?>>of(
                                analyse(ann, board.play(puzzle.key())),
                                analyse(dan, Symmetry.ALL.get(11).apply(board)),
                                reviews.moves(ann.userId(), moves),
                                hints.check(ann.userId(), copy.id(), copy.revision()))
                        .map(WithPlay::refusal))
                .containsOnly(Because.POSITION_OF_DAILY_PUZZLE);

        database.run(() -> puzzles.save(attempt.revealed(new Judge(engine))));
        ok(reviews.moves(ann.userId(), moves));
        assertThat(refusal(analyse(dan, board))).isEqualTo(Because.POSITION_OF_DAILY_PUZZLE);
        clock.advance(Duration.ofDays(1));
        ok(analyse(dan, board));
    }

    @Test
    void aMainLineEndsBeforeAGuardedPosition() {
        String winInFour = "c3X d4O c4X c2O d3X e3O b4X d2O b3O c5O e5X a1O";
        Variation variation = study(winInFour);
        List<Move> line = line(variation);
        assertThat(line).hasSizeGreaterThan(4);

        play(game(ann, bob), winInFour + " " + Notation.write(line.subList(0, 4)));

        assertThat(line(variation)).isEqualTo(line.subList(0, 1));
    }

    @Test
    void theEngineDoesNotAnswerIntoAGuardedPosition() {
        Variation tried = new Variation(study(SEVEN).board(), Notation.game("e2O"));
        Variation answered = ok(searched(analyses.playOut(cat.userId(), tried))).variation();
        play(game(ann, bob), SEVEN + " " + Notation.write(answered.moves()) + " f6O a1O");

        assertThat(refusal(searched(analyses.playOut(cat.userId(), tried)))).isEqualTo(Because.POSITION_OF_RATED_GAME);
    }

    private Game againstAiAt(String moves) {
        Game game = againstAi(ann, Level.EASY, SideChoice.ORDER);
        sql.run("UPDATE game SET moves = '" + moves + "' WHERE id = " + game.id());
        return game;
    }

    private List<Move> line(Variation variation) {
        return ((Analyses.Analysed) ok(searched(analyses.analyse(cat.userId(), variation))))
                .outlook()
                .line();
    }
}
