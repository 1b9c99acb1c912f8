package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import orderandchaos.db.file.Backups;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Fault;
import orderandchaos.standin.Message;
import orderandchaos.standin.Route;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Each of the audit's checks can fail. */
class AuditTest extends WithTournaments {
    @Test
    void findsEachKindOfDamage() {
        Audit audit = Audit.watching(discord, database());
        play(game(ann, bob, general), ann, bob, ORDER_WINS);
        play(game(ann, bob, general), ann, bob, "c3X d4O");
        assertThat(audit.findings()).isEmpty();
        stop();

        Sql sql = new Sql(database());
        sql.run("UPDATE game SET moves = 'c3X', revision = 1 WHERE id = 2");
        assertThat(audit.findings()).anyMatch(finding -> finding.startsWith("Shown and not stored"));
        sql.run("UPDATE game SET moves = 'c3O d4O', revision = 2 WHERE id = 2");
        assertThat(audit.findings()).anyMatch(finding -> finding.startsWith("Shown and not stored"));
        sql.run("UPDATE game SET moves = 'c3X c3O' WHERE id = 2");
        assertThat(audit.findings()).singleElement().asString().startsWith("Illegal");
        sql.run("UPDATE game SET moves = 'c3X d4O a1X', revision = 3 WHERE id = 2");
        assertThat(audit.findings()).singleElement().asString().startsWith("Wrong board");
        sql.run("UPDATE game SET moves = 'c3X d4O', revision = 2 WHERE id = 2");
        sql.run("UPDATE game SET end_order = 2 WHERE id = 1");
        assertThat(audit.findings()).anyMatch(finding -> finding.startsWith("Miscounted"));
        sql.run("UPDATE game SET end_order = 1 WHERE id = 1");
        sql.run("UPDATE tally SET order_wins = 2 * order_wins; UPDATE standing SET wins = 2 * wins");
        sql.run("DELETE FROM rating WHERE side = 'CHAOS'");
        assertThat(audit.findings())
                .filteredOn(finding -> finding.startsWith("Miscounted"))
                .hasSize(3);
        sql.run("UPDATE game SET winner = 'CHAOS' WHERE id = 1");
        assertThat(audit.findings()).singleElement().asString().startsWith("Illegal");
    }

    @Test
    void aLostBoardMayWaitForAClickOnlyWhereTheBotWasShutOut() {
        Audit audit = Audit.watching(discord, database());
        Channel other = club.channel("other");
        Message board = game(ann, bob, general, "clock", "1d");
        pass(Duration.ofMinutes(20));
        general.deny(Permission.VIEW_CHANNEL);
        ann.in(other).command("move", "cell", "a1", "symbol", "X");
        pass(Duration.ofSeconds(10));
        general.allow(Permission.VIEW_CHANNEL);

        audit.boards.barEnded(other);
        assertThat(audit.findings()).singleElement().asString().startsWith("Wrong board");
        audit.boards.barEnded(general);
        assertThat(audit.findings()).isEmpty();
        assertThat(audit.boards.awaitingAClick()).containsExactly(board);

        bob.click(board, "C3");
        pass(Duration.ofSeconds(10));
        assertThat(audit.boards.awaitingAClick()).isEmpty();
        assertThat(position(board).stones()).isEqualTo(1);

        stop();
        new Sql(database())
                .run(
                        "UPDATE game SET moves = 'a1X b2O', revision = 2; UPDATE copy SET lost = 1, version = version + 1");
        assertThat(audit.findings())
                .as("a change after the bar")
                .singleElement()
                .asString()
                .startsWith("Wrong board");
    }

    @Test
    void aPrivateBoardMayBeLostOnlyOnceItsTokenIsDead() {
        Audit audit = Audit.watching(discord, database());
        ann.in(general).command("play", "private", true);
        stop();

        new Sql(database()).run("UPDATE game SET moves = 'a1X b2O', revision = 2; UPDATE copy SET lost = 1");

        assertThat(audit.findings()).singleElement().asString().startsWith("Wrong board");
        new Sql(database()).run("UPDATE copy SET token = 'mislaid'");
        assertThat(audit.findings()).singleElement().asString().startsWith("Wrong board");
        clock.advance(Duration.ofMinutes(15));
        assertThat(audit.findings()).isEmpty();
    }

    @Test
    void aBoardInAThreadWithoutTheBotMayBeLostOnceItsTokenIsDead() {
        Audit audit = Audit.watching(discord, database());
        ann.in(general.privateThread("corner")).command("passplay");
        stop();

        new Sql(database()).run("UPDATE game SET moves = 'a1X b2O', revision = 2; UPDATE copy SET lost = 1");

        assertThat(audit.findings()).singleElement().asString().startsWith("Wrong board");
        clock.advance(Duration.ofMinutes(15));
        assertThat(audit.findings()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden = 1", "access = 'GUEST'"})
    void theBotsOwnRowDoesNotPutABoardOutOfReach(String claim) {
        Audit audit = Audit.watching(discord, database());
        game(ann, bob, general, "clock", "1d");
        pass(Duration.ofMinutes(20));
        stop();

        new Sql(database()).run("UPDATE game SET moves = 'a1X b2O', revision = 2; UPDATE copy SET lost = 1, " + claim);

        assertThat(audit.findings()).singleElement().asString().startsWith("Wrong board");
    }

    @Test
    void anUndoExcusesOnlyTheStonesThatItTakesOff() {
        Audit audit = Audit.watching(discord, database());
        Message board = ann.in(general).command("passplay").message();
        play(board, ann, ann, "a1X b2O c3X");
        undo(ann, board);
        move(ann, board, "d4O");
        assertThat(audit.findings()).isEmpty();
        stop();

        new Sql(database()).run("UPDATE game SET moves = 'a1X d4O b2O'");

        assertThat(audit.findings()).isNotEmpty().allMatch(finding -> finding.startsWith("Shown and not stored"));
    }

    @Test
    void findsARatingWithAWrongValueOrInAWrongPool() {
        for (boolean match : List.of(false, false, true)) {
            play(game(ann, bob, general, "match", match, "clock", "1m"), ann, bob, "c3X d4O");
            pass(Duration.ofDays(10));
        }
        pass(Duration.ofMinutes(1));
        pass(Duration.ofMinutes(1));
        stop();
        Sql sql = new Sql(database());
        RatingAudit audit = new RatingAudit(sql, 1);
        assertThat(audit.findings()).isEmpty();

        sql.run("UPDATE rating SET value = value + 0.01 WHERE side = 'MATCH'");
        assertThat(audit.findings()).singleElement().asString().startsWith("Wrong rating: game 4");
        sql.run("UPDATE rating SET pool = 0 WHERE end_order = 2 AND side = 'ORDER'");
        assertThat(audit.findings()).hasSize(2);
    }

    @Test
    void findsASpectatorWhoIsLeftBehind() {
        Audit audit = Audit.watching(discord, database());
        Message board = game(ann, bob, general);
        press(cat, cat.in(general).command("watch").message(), "Watch 1");
        discord.faults().always(Route.TOKEN_EDIT, Fault.ERROR_500);
        move(ann, board, "c3X");
        assertThat(audit.findings()).singleElement().asString().contains("a spectator");

        discord.faults().clear();
        pass(Duration.ofSeconds(30));
        assertThat(audit.findings()).isEmpty();
    }

    @Test
    void aSpectatorWhoseClickFailedIsBehindUntilTheNextClick() {
        Audit audit = Audit.watching(discord, database());
        Message board = game(ann, bob, general);
        Message watch = cat.in(general).command("watch").message();
        press(cat, watch, "Watch 1");
        discord.faults().always(Route.CALLBACK, Fault.ERROR_500);
        cat.startClick(watch, "Continue");
        await().until(() -> discord.faults().injected() > 0);
        settle();
        discord.faults().clear();
        move(ann, board, "c3X");
        pass(Duration.ofSeconds(30));
        assertThat(position(watch).stones()).isZero();
        assertThat(audit.findings()).isEmpty();

        press(cat, watch, "Continue");
        assertThat(position(watch).stones()).isEqualTo(1);
    }

    @Test
    void findsASpectatorWhoIsShownAPauseThatHasEnded() {
        Audit audit = Audit.watching(discord, database());
        Message board = game(ann, bob, general);
        Message watch = cat.in(general).command("watch").message();
        press(cat, watch, "Watch 1");
        press(cat, watch, "Stop");
        move(ann, board, "c3X");
        stop();
        assertThat(audit.findings()).isEmpty();

        new Sql(database()).run("UPDATE watch SET state = 'FOLLOWING'");

        assertThat(audit.findings()).singleElement().asString().contains("a spectator");
    }

    @Test
    void findsASpectatorWhomTheBotHasForgotten() {
        Audit audit = Audit.watching(discord, database());
        Message board = game(ann, bob, general);
        press(cat, cat.in(general).command("watch").message(), "Watch 1");

        new Sql(database()).run("DELETE FROM watch");
        move(ann, board, "c3X");

        assertThat(audit.findings()).singleElement().asString().contains("a spectator");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            verdict = 'SECOND_WINS' WHERE round = 1 AND board = 1 | has a result that is not its match's
            verdict = 'SECOND_WINS' WHERE round = 1 AND board = 1 | pairs a player who is knocked out
            verdict = 'PENDING' WHERE round = 1 | has left a pairing behind
            second = first WHERE round = 2 | pairs a player twice in a round
            second = 4 WHERE round = 2 | repeats a pairing
            deadline = NULL | waits for nothing
            """)
    void findsATournamentThatIsBroken(String damage, String finding) {
        begin("knockout", ann, bob, cat, dan);
        win(ann, dan);
        win(bob, cat);
        stop();
        TournamentAudit audit = new TournamentAudit(new Sql(database()));
        assertThat(audit.findings()).isEmpty();

        audit.sql().run("UPDATE pairing SET " + damage);

        assertThat(audit.findings()).contains("Tournament 1 " + finding);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            UPDATE entrant SET presence = 'LEFT' | has a champion who withdrew or never played
            DELETE FROM champion                 | has a title that is not its winners'
            """)
    void findsAWrongChampion(String damage, String finding) {
        begin("knockout", ann, bob, cat, dan);
        win(ann, dan);
        win(bob, cat);
        win(ann, bob);
        stop();
        TournamentAudit audit = new TournamentAudit(new Sql(database()));
        assertThat(audit.findings()).isEmpty();

        audit.sql().run(damage);

        assertThat(audit.findings()).contains("Tournament 1 " + finding);
    }

    @Test
    void findsLossesDuringAnOutage() {
        begin("swiss", ann, bob, cat);
        Message board = game(ann, bob, general);
        play(board, ann, bob, "a1X b2O");
        OutageAudit audit = new OutageAudit(new Sql(database()));
        move(ann, board, "c3X");
        assertThat(audit.findings()).isEmpty();

        pass(Duration.ofMinutes(15));

        assertThat(audit.findings())
                .anyMatch(finding -> finding.contains("lost on time"))
                .anyMatch(finding -> finding.contains("check-in"));
    }

    @Test
    void findsWhatARestoreShouldHaveLost() {
        Sql backup = new Sql(folder.resolve("backup.db"));
        Backups.create(database(), backup.file());
        game(ann, bob, general);

        assertThat(new RestoreAudit(new Sql(database()), backup, ann).findings())
                .containsExactly(
                        "Restore: game 1 is used twice",
                        "Restore: offer 1 is used twice",
                        "Restore: ann is remembered");
    }

    @Test
    void noticesWhatARunHasLeftOut() {
        game(ann, bob, general);

        assertThat(Coverage.missingFrom(new Sql(database())))
                .contains("AI", "LADDER", "match", "SWISS match", "LEAGUE forfeit", "no-show", "leaver")
                .doesNotContain("CHALLENGE");
    }

    @Test
    void findsAMatchThatIsBrokenOrWronglyScored() {
        play(game(ann, bob, general, "match", true), ann, bob, "c3X d4O");
        pass(Duration.ofMinutes(15));
        pass(Duration.ofMinutes(15));
        pass(Duration.ofMinutes(15));
        stop();
        Sql sql = new Sql(database());
        MatchAudit audit = new MatchAudit(sql, 1);
        assertThat(audit.findings()).isEmpty();

        sql.run("UPDATE game SET match_outcome = 'DRAW' WHERE id = 2");
        assertThat(audit.findings()).containsExactly("Wrong result: match 1 is not CHAOS_WINS");
        sql.run("UPDATE game SET match_outcome = 'CHAOS_WINS', voided = 1 WHERE id = 2");
        assertThat(audit.findings()).containsExactly("Broken match: 1");
        sql.run("UPDATE game SET first_game = NULL, voided = 0 WHERE id = 2");
        assertThat(audit.findings()).containsExactly("Broken match: 1");
    }
}
