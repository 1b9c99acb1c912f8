package orderandchaos.engine.bench;

import static orderandchaos.engine.Level.EASY;
import static orderandchaos.engine.Level.HARD;
import static orderandchaos.engine.Level.MEDIUM;
import static orderandchaos.engine.Level.PERFECT;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import orderandchaos.engine.Engine;
import orderandchaos.engine.Level;
import orderandchaos.rules.Side;

/** Measures the levels: on the labelled boards, and in games from the empty board. */
final class LevelBench {
    private static final int SEEDS = 3;

    private final Engine engine;
    private final BenchOutput report;
    private final Map<Level, Times> timesInGames = new EnumMap<>(Level.class);

    LevelBench(Engine engine, BenchOutput report) {
        this.engine = engine;
        this.report = report;
    }

    void accuracy() {
        List<LabelledBoard> boards = LabelledBoard.all();
        report.heading("Levels: labelled boards that the mover wins, " + SEEDS + " seeds each");
        report.row("%-8s%-30s%s", "", "keeps the win (95% interval)", Times.HEADING);
        accuracy(Contestant.GREEDY, boards);
        for (Level level : Level.values()) {
            accuracy(Contestant.of(engine, level), boards);
        }
        List<LabelledDistance> withDistance = LabelledDistance.all();
        report.heading("Levels: plays a best move on the boards with a labelled distance, " + SEEDS + " seeds each");
        report.row("%-8s%-30s%-30s%s", "", "as Order", "as Chaos", Times.HEADING);
        for (Level level : Level.values()) {
            Times times = new Times();
            Contestant contestant = Contestant.of(engine, level).timedBy(times);
            report.row(
                    "%-8s%-30s%-30s%s",
                    contestant.name(),
                    contestant.playsBest(withDistance, Side.ORDER, SEEDS),
                    contestant.playsBest(withDistance, Side.CHAOS, SEEDS),
                    times);
        }
    }

    void ladder(int games) {
        report.heading("Ladder: games won from the empty board (95% interval)");
        report.row("%-18s%-30s%-30s%s", "", "as Order", "as Chaos", "both sides");
        match(contestant(EASY), Contestant.GREEDY, games);
        match(contestant(MEDIUM), Contestant.GREEDY, games);
        match(contestant(MEDIUM), contestant(EASY), games);
        match(contestant(HARD), contestant(MEDIUM), games);
        match(contestant(PERFECT), Contestant.GREEDY, games);
        match(contestant(PERFECT), contestant(HARD), games);
        report.heading("Levels: time for a move in those games");
        report.row("%-8s%s", "", Times.HEADING);
        timesInGames.forEach(
                (level, times) -> report.row("%-8s%s", contestant(level).name(), times));
    }

    private void accuracy(Contestant contestant, List<LabelledBoard> boards) {
        Times times = new Times();
        Share kept = contestant.timedBy(times).keepsWin(boards, SEEDS);
        report.row("%-8s%-30s%s", contestant.name(), kept, times);
    }

    private void match(Contestant one, Contestant other, int games) {
        Share asOrder = one.winsAs(Side.ORDER, other, games, report);
        Share asChaos = one.winsAs(Side.CHAOS, other, games, report);
        report.row("%-18s%-30s%-30s%s", one.name() + " v " + other.name(), asOrder, asChaos, asOrder.plus(asChaos));
    }

    private Contestant contestant(Level level) {
        return Contestant.of(engine, level).timedBy(timesInGames.computeIfAbsent(level, unused -> new Times()));
    }
}
