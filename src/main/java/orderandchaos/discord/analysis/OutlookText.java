package orderandchaos.discord.analysis;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.discord.coach.AdviceText;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.distance.Distance;
import orderandchaos.engine.review.Outlook;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Outcome;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symbol;

/** Words an analysis: who wins and how soon, what each move is worth, and best play. */
record OutlookText(Wording words, Outlook outlook) {
    /** A phone has room for so many groups of equal moves, moves in each, and moves of best play. */
    private static final int GROUPS = 3;

    private static final int MOST_SPELLED_OUT = 6;
    private static final int LINE_LENGTH = 3;

    String verdict() {
        Board board = outlook.board();
        if (board.outcome() != Outcome.OPEN) {
            return words.of("analysis.over", board.outcome());
        }
        return "**" + worth(outlook.distance()) + "**";
    }

    /** The cells of the best moves; none if most moves are best, since nothing would stand out. */
    Set<Cell> starred() {
        return outlook.best().size() > outlook.worths().size() / 2
                ? Set.of()
                : outlook.best().stream().map(Move::cell).collect(Collectors.toSet());
    }

    /** The best groups of equal moves, and how best play begins. */
    List<String> details() {
        List<String> lines = new ArrayList<>();
        groups().entrySet().stream().limit(GROUPS).forEach(group -> {
            List<Move> moves = group.getValue();
            String named =
                    moves.size() > MOST_SPELLED_OUT ? words.of("analysis.moves", moves.size()) : spelledOut(moves);
            lines.add(words.of("analysis.group", worth(group.getKey()), named));
        });
        if (!outlook.line().isEmpty()) {
            lines.add(words.of(
                    outlook.distance().isExact() ? "analysis.line" : "analysis.line_found",
                    outlook.line().stream()
                            .limit(LINE_LENGTH)
                            .map(new AdviceText(words)::move)
                            .collect(Collectors.joining(", "))));
        }
        return lines;
    }

    /** What each symbol is worth on an empty cell. */
    List<String> worthsOf(Cell cell) {
        return Stream.of(Symbol.values())
                .map(symbol -> words.of(
                        "analysis.group",
                        symbol.name(),
                        worth(outlook.worths().getOrDefault(new Move(cell, symbol), Distance.UNKNOWN))))
                .toList();
    }

    /** The moves by what they are worth, the mover's best first. */
    private Map<Distance, List<Move>> groups() {
        Comparator<Distance> quickest =
                Comparator.comparingInt(Distance::atMost).thenComparingInt(Distance::atLeast);
        Comparator<Distance> longest = Comparator.comparingInt(Distance::atLeast)
                .thenComparingInt(Distance::atMost)
                .reversed();
        Map<Distance, List<Move>> groups = new TreeMap<>(outlook.board().mover() == Side.ORDER ? quickest : longest);
        outlook.worths()
                .keySet()
                .forEach(move -> groups.computeIfAbsent(shownWorth(move), any -> new ArrayList<>())
                        .add(move));
        return groups;
    }

    /**
     * A line for each pair of bounds would fill a phone's screen. So the best wins of unproven length share one range that
     * holds for them all, and the other such wins a second.
     */
    private Distance shownWorth(Move move) {
        Distance worth = outlook.worths().getOrDefault(move, Distance.UNKNOWN);
        if (worth.isExact()) {
            return worth;
        }
        if (worth.winner().isEmpty()) {
            return Distance.UNKNOWN;
        }
        return outlook.worths().entrySet().stream()
                .filter(other -> outlook.best().contains(other.getKey())
                        == outlook.best().contains(move))
                .map(Map.Entry::getValue)
                .filter(other -> other.isWonBy(Side.ORDER) && !other.isExact())
                .reduce(
                        worth,
                        (one, other) -> new Distance(
                                Math.min(one.atLeast(), other.atLeast()), Math.max(one.atMost(), other.atMost())));
    }

    /** Names each cell once, under the symbol or symbols that it has among the moves. */
    private String spelledOut(List<Move> moves) {
        Map<String, List<String>> cells = new LinkedHashMap<>();
        moves.stream()
                .sorted(Comparator.comparing(move -> move.cell().name()))
                .collect(Collectors.groupingBy(Move::cell, LinkedHashMap::new, Collectors.toList()))
                .forEach((cell, there) -> cells.computeIfAbsent(
                                there.size() > 1
                                        ? "either"
                                        : Choices.value(there.get(0).symbol()),
                                any -> new ArrayList<>())
                        .add(cell.name()));
        return Stream.of("x", "o", "either")
                .flatMap(kind -> Stream.ofNullable(cells.get(kind))
                        .map(names -> words.of("analysis.cells." + kind, String.join(", ", names))))
                .collect(Collectors.joining(" · "));
    }

    private String worth(Distance distance) {
        if (!distance.isWonBy(Side.ORDER)) {
            return words.of(distance.isExact() ? "analysis.worth.holds" : "analysis.worth.unknown");
        }
        return words.of(
                distance.isExact() ? "analysis.worth.exact" : "analysis.worth.between",
                distance.atLeast(),
                distance.atMost());
    }
}
