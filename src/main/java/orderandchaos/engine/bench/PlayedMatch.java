package orderandchaos.engine.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import orderandchaos.rules.Attack;
import orderandchaos.rules.Board;
import orderandchaos.rules.MatchOutcome;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;

/**
 * A match in which the challenger is Order first, as on the ladder. Each game stops as soon as counting settles it.
 *
 * @param outcome by the sides of game 2, in which the challenger is Chaos
 */
record PlayedMatch(List<Move> first, List<Move> second, MatchOutcome outcome) {
    /** One side of one game. A player who has no move resigns. */
    interface Mover {
        Optional<Move> on(Board board);

        static Mover of(Contestant contestant, SplittableRandom seeds) {
            return board -> Optional.of(contestant.play().apply(board, seeds.nextLong()));
        }

        /** Plays a fixed line whatever the answers are, skipping the cells that are taken. */
        static Mover byRote(List<Move> line) {
            return board ->
                    line.stream().filter(move -> board.isEmpty(move.cell())).findFirst();
        }
    }

    static PlayedMatch between(Mover asOrder, Mover asChaos, Mover opponent) {
        List<Move> first = game(asOrder, opponent, moves -> false);
        Attack target = score(first);
        List<Move> second =
                game(opponent, asChaos, moves -> target.decidedBy(moves).isPresent());
        return new PlayedMatch(first, second, score(second).against(target));
    }

    static List<Move> game(Mover order, Mover chaos, Predicate<List<Move>> settled) {
        List<Move> moves = new ArrayList<>();
        Board board = Board.EMPTY;
        while (board.outcome() == Outcome.OPEN && !settled.test(moves)) {
            Optional<Move> move = (board.mover() == Side.ORDER ? order : chaos).on(board);
            if (move.isEmpty()) {
                break;
            }
            moves.add(move.get());
            board = board.play(move.get());
        }
        return moves;
    }

    boolean isWon() {
        return outcome == MatchOutcome.CHAOS_WINS;
    }

    boolean isDrawn() {
        return outcome == MatchOutcome.DRAW;
    }

    /** The same games with the opponent as the challenger. */
    PlayedMatch fromTheOtherSeat() {
        MatchOutcome reversed = isWon() ? MatchOutcome.ORDER_WINS : MatchOutcome.CHAOS_WINS;
        return new PlayedMatch(/* first= */ second, /* second= */ first, isDrawn() ? outcome : reversed);
    }

    /** The challenger's own moves in the game in which he had that side. */
    List<Move> line(Side side) {
        List<Move> game = side == Side.ORDER ? first : second;
        return IntStream.range(0, game.size())
                .filter(stones -> Side.toMoveAfter(stones) == side)
                .mapToObj(game::get)
                .toList();
    }

    /** An unfinished game is the mover's loss. Who wins one that is over, or whose match is decided, makes no difference. */
    private static Attack score(List<Move> game) {
        return Attack.of(game, Side.toMoveAfter(game.size()).opponent());
    }
}
