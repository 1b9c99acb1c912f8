package orderandchaos.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import orderandchaos.engine.book.Book;
import orderandchaos.engine.solver.Proof;
import orderandchaos.engine.solver.Solver;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** One question about a board whose game is not over, put to the book and then to a solver with this many nodes. */
record WinnerQuery(Book book, Solver solver, Board board, long nodes) {
    Solution oneMove() {
        Optional<Book.Entry> entry = book.find(board);
        if (entry.isPresent()) {
            return solved(
                    entry.get().winner(), entry.get().moves().stream().limit(1).toList());
        }
        return solver.solve(board, nodes)
                .map(proof -> solved(proof.winner(), proof.move().stream().toList()))
                .orElseGet(this::unknown);
    }

    Solution allMoves() {
        Solution first = oneMove();
        if (first.winningMoves().isEmpty()) {
            return first;
        }
        Map<Move, Side> winners = new HashMap<>();
        for (Move move : solver.ranked(board)) {
            Optional<Side> winner = winnerAfter(move);
            if (winner.isEmpty()) {
                return unknown();
            }
            winners.put(move, winner.get());
        }
        return solved(
                board.mover(),
                board.legalMoves().stream()
                        .filter(move -> winners.get(move) == board.mover())
                        .toList());
    }

    private Optional<Side> winnerAfter(Move move) {
        return book.find(board.play(move))
                .map(Book.Entry::winner)
                .or(() -> solver.solveAfter(board, move, nodes - solver.nodes()).map(Proof::winner));
    }

    private Solution solved(Side winner, List<Move> moves) {
        return new Solution(Optional.of(winner), moves, solver.nodes());
    }

    private Solution unknown() {
        return new Solution(Optional.empty(), List.of(), solver.nodes());
    }
}
