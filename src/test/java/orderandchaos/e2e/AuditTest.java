package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import net.dv8tion.jda.api.Permission;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import org.junit.jupiter.api.Test;

/** Each of the audit's checks can fail. */
class AuditTest extends WithBot {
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
        assertThat(audit.findings()).singleElement().asString().startsWith("Miscounted");
        sql.run("UPDATE game SET end_order = 1 WHERE id = 1");
        sql.run("UPDATE tally SET order_wins = 2 * order_wins; UPDATE standing SET wins = 2 * wins");
        sql.run("DELETE FROM rating WHERE side = 'CHAOS'");
        assertThat(audit.findings()).hasSize(3).allMatch(finding -> finding.startsWith("Miscounted"));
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

        audit.wasBarredFrom(other);
        assertThat(audit.findings()).singleElement().asString().startsWith("Wrong board");
        audit.wasBarredFrom(general);
        assertThat(audit.findings()).isEmpty();
        assertThat(audit.boardsAwaitingAClick()).containsExactly(board);

        bob.click(board, "C3");
        pass(Duration.ofSeconds(10));
        assertThat(audit.boardsAwaitingAClick()).isEmpty();
        assertThat(position(board).stones()).isEqualTo(1);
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
