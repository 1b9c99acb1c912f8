package orderandchaos.play.club;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDate;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import orderandchaos.play.GatheredExport;
import orderandchaos.play.Rebuild;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.game.Game;
import orderandchaos.play.leaderboard.Leaderboard;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.Period;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.player.Player;
import orderandchaos.play.privacy.ServerTable;
import orderandchaos.play.puzzle.PuzzleTable;
import org.junit.jupiter.api.Test;

class SeasonsTest extends WithClub {
    @Test
    void aSeasonKeepsItsTablesAndTheNextStartsFromNothing() {
        winMatch(ann, bob);
        drawMatch(bob, cat);
        win(cat, ann);
        play(second(play(match(cat, ann, false), FIVE_IN_3)), FIVE_IN_4);
        List<String> carried = rows("SELECT * FROM standing");

        Season first = endSeason();

        assertThat(points(first)).containsExactly("1 ann 1.0", "2 cat 0.5", "3 bob 0.5");
        assertThat(wins(first)).containsExactly("1 cat 3-2", "2 bob 2-2", "3 ann 2-3");
        assertThat(champions(first)).containsExactly("ann");
        assertThat(wins(seasons.running(CLUB))).isEmpty();
        assertThat(rows("SELECT * FROM standing")).isEqualTo(carried);

        win(bob, ann);
        assertThat(leaderboards
                        .page(0, CLUB, Leaderboard.WINS, Period.SEASON, 0)
                        .lines())
                .extracting(line -> line.player().name())
                .containsExactly("bob", "ann");
        assertThat(wins(first)).containsExactly("1 cat 3-2", "2 bob 2-2", "3 ann 2-3");
        assertLinesFollowFromTheGames();
    }

    @Test
    void withoutMatchesMostWinsDecideAndEqualsShareTheTitle() {
        win(ann, cat);
        win(bob, cat);

        assertThat(champions(endSeason())).containsExactly("ann", "bob");
    }

    @Test
    void aSeasonIsEndedOnceAndNeverEmpty() {
        assertThat(refusal(seasons.end(CLUB, 1))).isEqualTo(Because.SEASON_EMPTY);
        win(ann, bob);
        ok(seasons.end(CLUB, 1));
        win(ann, bob);

        assertThat(refusal(seasons.end(CLUB, 1))).isEqualTo(Because.SEASON_OVER);
        assertThat(seasons.running(CLUB).number()).isEqualTo(2);
    }

    @Test
    void endingASeasonChangesNoLine() {
        winMatch(ann, bob);
        for (String change : List.of("INSERT", "UPDATE", "DELETE")) {
            sql.run("CREATE TRIGGER no_%1$s BEFORE %1$s ON club_line BEGIN SELECT RAISE(ABORT, 'changed'); END"
                    .formatted(change));
        }

        assertThat(champions(endSeason())).containsExactly("ann");
    }

    @Test
    void turnsThatWereMissedEndOneSeason() {
        seasons.plan(CLUB, Cadence.MONTH);
        win(ann, bob);
        advanceTo("2030-03-31T23:59:59Z");
        seasons.tick();
        assertThat(seasons.running(CLUB).number()).isEqualTo(1);

        advanceTo("2030-06-10T08:00:00Z");
        restart();
        seasons.tick();
        restart();
        seasons.tick();

        assertThat(seasons.find(CLUB, 1).lastMonth().orElseThrow()).hasToString("2030-03");
        assertThat(seasons.running(CLUB).number()).isEqualTo(2);
        assertThat(seasons.running(CLUB).end()).hasToString("2030-07-01T00:00:00Z");
        assertThat(rows("SELECT season FROM title")).containsExactly("1");
    }

    @Test
    void aGameThatEndsAfterTheTurnBelongsToTheNextSeason() {
        seasons.plan(CLUB, Cadence.QUARTER);
        win(ann, bob);
        advanceTo("2030-04-01T00:00:00Z");
        win(cat, ann);

        assertThat(wins(seasons.find(CLUB, 1))).containsExactly("1 ann 1-0", "2 bob 0-1");
        assertThat(wins(seasons.running(CLUB))).containsExactly("1 cat 1-0", "2 ann 0-1");
        assertThat(seasons.running(CLUB).end()).hasToString("2030-07-01T00:00:00Z");
        assertLinesFollowFromTheGames();
    }

    @Test
    void aSeasonWithoutGamesRunsOn() {
        seasons.plan(CLUB, Cadence.MONTH);
        advanceTo("2030-04-01T00:00:00Z");
        seasons.tick();

        assertThat(seasons.running(CLUB).number()).isEqualTo(1);
        assertThat(seasons.running(CLUB).end()).hasToString("2030-05-01T00:00:00Z");
    }

    @Test
    void aVoidCorrectsAnEndedSeasonAndPassesItsTitle() {
        Game cheated = winMatch(ann, bob);
        drawMatch(bob, cat);
        Season first = endSeason();
        win(ann, cat);

        ok(management.apply(Correction.VOID, CLUB, cheated.id() - 1));

        assertThat(points(first)).containsExactly("1 bob 0.5", "1 cat 0.5");
        assertThat(wins(first)).containsExactly("1 bob 1-1", "1 cat 1-1");
        assertThat(champions(first)).containsExactly("bob", "cat");
        assertThat(wins(seasons.running(CLUB))).containsExactly("1 ann 1-0", "2 cat 0-1");
        assertLinesFollowFromTheGames();
    }

    @Test
    void aForgottenChampionLeavesTheTablesAndNobodyInheritsTheTitle() {
        winMatch(ann, bob);
        Game other = drawMatch(bob, cat);
        Season first = endSeason();
        win(ann, cat);
        Map<String, Object> export = ok(GatheredExport.of(exports, ann.userId()));
        assertThat(export.get("titles").toString()).contains("season=1");
        assertThat(export.get("seasons").toString())
                .contains("table=MATCH_POINTS, won=1, drawn=0, lost=0, season=1", "season=2");

        ok(erasures.forget(ann.userId()));
        assertThat(points(first)).containsExactly("1 cat 0.5", "2 bob 0.5");
        ok(management.apply(Correction.VOID, CLUB, other.id()));

        assertThat(titles.of(first).orElseThrow().holders()).singleElement().matches(Player::isForgotten);
        assertThat(titles.heldBy(ann.userId(), CLUB).here()).isZero();
        assertThat(wins(seasons.running(CLUB))).containsExactly("1 cat 0-1");
        assertLinesFollowFromTheGames();
    }

    @Test
    void aChampionWhoIsTakenOffLosesTheTitleOnlyToAVoidOfTheirOwnGame() {
        Game own = winMatch(ann, bob);
        Game other = drawMatch(bob, cat);
        Season first = endSeason();

        listings.takeOff(CLUB, player(ann).id());
        ok(management.apply(Correction.VOID, CLUB, other.id()));
        listings.putBack(CLUB, player(ann).id());
        assertThat(champions(first)).containsExactly("ann");

        listings.takeOff(CLUB, player(ann).id());
        ok(management.apply(Correction.VOID, CLUB, own.id()));
        listings.putBack(CLUB, player(ann).id());
        assertThat(champions(first)).isEmpty();
    }

    @Test
    void aPlayerWhoIsTakenOffWinsNoTitleAndShowsNone() {
        winMatch(ann, bob);
        Season first = endSeason();
        listings.takeOff(CLUB, player(ann).id());
        winMatch(ann, bob);
        drawMatch(bob, cat);
        Season second = endSeason();

        assertThat(champions(first)).isEmpty();
        assertThat(points(second)).containsExactly("1 cat 0.5", "2 bob 0.5");

        listings.putBack(CLUB, player(ann).id());
        assertThat(champions(first)).containsExactly("ann");
        assertThat(champions(second)).containsExactly("cat");
        assertThat(points(second)).first().isEqualTo("1 ann 1.0");
    }

    @Test
    void aResetEmptiesTheRunningSeasonAlone() {
        winMatch(ann, bob);
        Season first = endSeason();
        Game wiped = win(bob, cat);

        management.startAfresh(CLUB);
        assertThat(wins(seasons.running(CLUB))).isEmpty();
        win(bob, cat);
        ok(management.apply(Correction.VOID, CLUB, wiped.id()));

        assertThat(wins(seasons.running(CLUB))).containsExactly("1 bob 1-0", "2 cat 0-1");
        assertThat(points(first)).containsExactly("1 ann 1.0", "2 bob 0.0");
        assertThat(champions(first)).containsExactly("ann");
        assertLinesFollowFromTheGames();
    }

    @Test
    void anErasedServerInWhichNobodyPlayedLeavesNoId() {
        win(ann, bob);

        new ServerTable(database).erase(CLUB + 1);

        assertThat(rows("SELECT server_id FROM season")).isEmpty();
    }

    @Test
    void anErasedServerKeepsNothingAndStartsAgainAtSeasonOne() {
        seasons.plan(CLUB, Cadence.MONTH);
        bulletins.chooseHome(CLUB, 10, Locale.ENGLISH);
        roles.choose(CLUB, 7);
        winMatch(ann, bob);
        endSeason();
        roles.changesDue(CLUB).forEach(roles::begin);
        database.run(() -> new PuzzleTable(database).visit(player(ann).id(), LocalDate.EPOCH, CLUB));
        List<String> tables = List.of(
                "season_plan",
                "club_line",
                "puzzle_visit",
                "title",
                "champion",
                "champion_role",
                "role_holder",
                "home",
                "bulletin");
        assertThat(tables).noneMatch(table -> rows("SELECT * FROM " + table).isEmpty());

        new ServerTable(database).erase(CLUB);

        assertThat(tables).allMatch(table -> rows("SELECT * FROM " + table).isEmpty());
        win(bob, ann);
        assertThat(seasons.running(CLUB).number()).isEqualTo(1);
        assertLinesFollowFromTheGames();
    }

    private void assertLinesFollowFromTheGames() {
        List<String> kept = rows("SELECT * FROM club_line");
        sql.run("UPDATE club_line SET wins = 99");
        Rebuild.standings(play);
        assertThat(rows("SELECT * FROM club_line")).isNotEmpty().isEqualTo(kept);
    }

    private List<String> champions(Season season) {
        return titles.of(season).orElseThrow().holders().stream()
                .map(Player::name)
                .toList();
    }

    private List<String> points(Season season) {
        return lines(season, RankingKind.MATCH_POINTS, score -> ((LeaderboardScore.Points) score).points());
    }

    private List<String> wins(Season season) {
        return lines(
                season,
                RankingKind.WINS_OF_SEASON,
                score -> ((LeaderboardScore.Wins) score).games().wins() + "-"
                        + ((LeaderboardScore.Wins) score).games().losses());
    }

    private List<String> lines(Season season, RankingKind table, Function<LeaderboardScore, Object> figure) {
        return leaderboards.ofSeason(0, season.table(table), 0).lines().stream()
                .map(line -> line.place() + " " + line.player().name() + " " + figure.apply(line.score()))
                .toList();
    }
}
