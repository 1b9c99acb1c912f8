package orderandchaos.rules;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AttackTest {
    /** Row 6 alone is still open, and move 31 is next. */
    private static final String FIVE_ROWS = "a1X b1X c1O d1O e1X f1X a2O b2O c2X d2X e2O f2O a3X b3X c3O d3O e3X f3X "
            + "a4O b4O c4X d4X e4O f4O a5X b5X c5O d5O e5X f5X";

    @Test
    void aFiveScoresOrdersMovesWhoeverPlacesIt() {
        assertThat(won("a1X b1X c1X d1X e1X", Side.ORDER)).isEqualTo(new Attack(true, 3));
        assertThat(won("a6O a1X b1X c1X d1X e1X", Side.ORDER)).isEqualTo(new Attack(true, 3));
        assertThat(won("a6O a1X b1X c1X d1X f6O e1X", Side.ORDER)).isEqualTo(new Attack(true, 4));
    }

    @Test
    void withoutAFiveTheMoveThatLeftNonePossibleCountsHoweverLongPlayWentOn() {
        assertThat(won(FIVE_ROWS + " b6O c6X", Side.CHAOS)).isEqualTo(new Attack(false, 32));
        assertThat(won(FIVE_ROWS + " b6O c6X a6O d6X e6O f6O", Side.CHAOS)).isEqualTo(new Attack(false, 32));
        assertThat(won(FIVE_ROWS + " a6O b6O c6X", Side.CHAOS)).isEqualTo(new Attack(false, 33));
    }

    @Test
    void leavingScoresTheWorstThatTheBoardAllows() {
        assertThat(Attack.of(List.of(), Side.ORDER)).isEqualTo(new Attack(true, 3));
        assertThat(Attack.of(List.of(), Side.CHAOS)).isEqualTo(new Attack(false, 1));
        assertThat(won("a1X a6O b1X c6O c1X e6O", Side.ORDER)).isEqualTo(new Attack(true, 4));
        assertThat(won("a1X a6O b1X c6O c1X e6O", Side.CHAOS)).isEqualTo(new Attack(false, 7));
        assertThat(won(FIVE_ROWS, Side.ORDER)).isEqualTo(new Attack(true, 18));
    }

    @ParameterizedTest
    @CsvSource({
        "true, 6, true, 7, ORDER_WINS",
        "true, 7, true, 7, DRAW",
        "true, 8, true, 7, CHAOS_WINS",
        "true, 18, false, 36, ORDER_WINS",
        "false, 36, true, 18, CHAOS_WINS",
        "false, 25, false, 24, ORDER_WINS",
        "false, 24, false, 24, DRAW",
        "false, 23, false, 24, CHAOS_WINS"
    })
    void aMatchGoesToTheBetterAttack(boolean five, int moves, boolean firstFive, int firstMoves, MatchOutcome outcome) {
        assertThat(new Attack(five, moves).against(new Attack(firstFive, firstMoves)))
                .isEqualTo(outcome);
    }

    @Test
    void aMatchIsDecidedOnlyByCounting() {
        Attack four = new Attack(true, 4);
        assertThat(four.decidedBy(Notation.game("a1X a6O b1X c6O c1X e6O"))).isEmpty();
        assertThat(four.decidedBy(Notation.game("a1X a6O b1X c6O c1X e6O f3X"))).contains(MatchOutcome.CHAOS_WINS);

        Attack held = new Attack(false, 3);
        assertThat(held.decidedBy(Notation.game("a1X a6O"))).isEmpty();
        assertThat(held.decidedBy(Notation.game("a1X a6O b1X"))).contains(MatchOutcome.ORDER_WINS);
        assertThat(new Attack(false, 32).decidedBy(Notation.game(FIVE_ROWS + " b6O c6X")))
                .contains(MatchOutcome.DRAW);
    }

    @Test
    void nobodyGainsByLeavingAndADecidedMatchStaysSo() {
        Random random = new Random(1);
        List<List<Move>> games = new ArrayList<>();
        for (int count = 0; count < 500; count++) {
            games.add(randomGame(random));
        }
        assertThat(games).extracting(game -> end(game).five()).contains(true, false);
        for (List<Move> game : games) {
            Attack end = end(game);
            Attack first = end(games.get(random.nextInt(games.size())));
            for (int stones = 0; stones <= game.size(); stones++) {
                List<Move> sofar = game.subList(0, stones);
                assertThat(Attack.of(sofar, Side.CHAOS).against(end)).isNotEqualTo(MatchOutcome.ORDER_WINS);
                assertThat(Attack.of(sofar, Side.ORDER).against(end)).isNotEqualTo(MatchOutcome.CHAOS_WINS);
                first.decidedBy(sofar).ifPresent(early -> assertThat(early).isEqualTo(end.against(first)));
            }
            assertThat(first.decidedBy(game)).contains(end.against(first));
        }
    }

    private static Attack won(String moves, Side winner) {
        return Attack.of(Notation.game(moves), winner);
    }

    private static Attack end(List<Move> game) {
        return Attack.of(game, Board.after(game).outcome().winner().orElseThrow());
    }

    private static List<Move> randomGame(Random random) {
        List<Move> moves = new ArrayList<>();
        for (Board board = Board.EMPTY; !board.outcome().isOver(); board = Board.after(moves)) {
            List<Move> legal = board.legalMoves();
            moves.add(legal.get(random.nextInt(legal.size())));
        }
        return moves;
    }
}
