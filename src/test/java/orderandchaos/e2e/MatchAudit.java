package orderandchaos.e2e;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Line;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;

/** The part of the {@link Audit} that checks each match. It scores the games in its own way, as one number each. */
record MatchAudit(Sql sql, long firstGame) {
    private static final int ANY_FIVE = 100;

    /** The matches whose two rows do not fit together. */
    private static final String BROKEN = """
            SELECT one.id FROM game one LEFT JOIN game two ON two.first_game = one.id
            WHERE one.match_game = 1 AND one.id >= %d AND (
                (one.winner IS NULL) != (two.id IS NULL)
                OR two.order_id IS NOT one.chaos_id AND two.id IS NOT NULL
                OR two.chaos_id != one.order_id OR two.rated != one.rated OR two.pace != one.pace
                OR two.ending = 'ABORTED'
                OR one.voided != (two.voided OR two.ending IS 'STOPPED') AND two.id IS NOT NULL
                OR (two.match_outcome IS NULL) != (two.ending IS NULL OR two.ending = 'STOPPED'))
            """;

    private static final String RESULTS = """
            SELECT one.id, one.moves, one.winner, two.moves, two.winner, two.match_outcome
            FROM game one JOIN game two ON two.first_game = one.id WHERE one.id >= %d AND two.match_outcome IS NOT NULL
            """;

    List<String> findings() {
        List<String> findings =
                new ArrayList<>(sql.rows(BROKEN.formatted(firstGame), row -> "Broken match: " + row.getLong(1)));
        sql.rows(RESULTS.formatted(firstGame), row -> {
                    int target = score(row.getString(2), row.getString(3));
                    // A game that was ended early must have the same outcome whoever would have won it.
                    List<String> winners =
                            row.getString(5) == null ? List.of("ORDER", "CHAOS") : List.of(row.getString(5));
                    for (String winner : winners) {
                        int lead = score(row.getString(4), winner) - target;
                        String due = lead == 0 ? "DRAW" : lead > 0 ? "ORDER_WINS" : "CHAOS_WINS";
                        if (!due.equals(row.getString(6))) {
                            return Optional.of("Wrong result: match " + row.getLong(1) + " is not " + due);
                        }
                    }
                    return Optional.<String>empty();
                })
                .forEach(finding -> finding.ifPresent(findings::add));
        return findings;
    }

    /** Higher is better for Order. */
    private static int score(String notation, String winner) {
        List<Move> moves = notation.isEmpty() ? List.of() : Notation.game(notation);
        if (winner.equals("CHAOS")) {
            return (int) IntStream.rangeClosed(0, moves.size())
                    .filter(stones ->
                            missing(Board.after(moves.subList(0, stones))).isPresent())
                    .count();
        }
        return ANY_FIVE - (moves.size() + missing(Board.after(moves)).orElseThrow() + 1) / 2;
    }

    /** The fewest stones that would complete a five. */
    private static OptionalInt missing(Board board) {
        return Line.ALL.stream()
                .map(line -> Cell.in(line.bits()).stream()
                        .flatMap(cell -> board.at(cell).stream())
                        .toList())
                .filter(stones -> Set.copyOf(stones).size() < 2)
                .mapToInt(stones -> Line.LENGTH - stones.size())
                .min();
    }
}
