package orderandchaos.e2e;

import static orderandchaos.standin.Patience.await;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import orderandchaos.db.file.Backups;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

/** The bot after a restore, among messages from the time that was lost. */
class RestoreTest extends WithTournaments {
    @Test
    void joinOnALostTournamentEntersNoOther() {
        Backups.create(database(), backup());
        create("swiss", List.of());
        Message lost = card;
        restore();
        create("swiss", List.of());

        press(ann, lost, "Join");

        assertThat(card).isNotEqualTo(lost);
        assertThat(rows("SELECT * FROM entrant")).isEmpty();
    }

    @Test
    void aForgottenPlayerIsGoneAgainFromCardsAndBoards() {
        create("swiss", List.of(dan, bob));
        Message board = game(ann, dan, general);
        play(board, ann, dan, "a1X b2O");
        Backups.create(database(), backup());
        dan.clickId(dan.in(general).command("privacy").message(), "1:privacy:forget");
        settle();

        restore();
        assertThat(rows("SELECT name FROM identity")).containsExactlyInAnyOrder("ann", "bob");
        pass(Duration.ofMinutes(1));

        assertThat(card.text()).contains("bob").doesNotContain("dan");
        assertThat(board.text()).contains("Former player").doesNotContain("dan");
        await().until(() -> {
            pass(Duration.ofSeconds(30));
            return rows("SELECT * FROM erasure").isEmpty();
        });
        assertThat(log.take(Level.WARN)).isEmpty();
    }

    @Test
    void anErasedServerIsErasedAgainAtTheStart() {
        club.nickname(ann, "Annie");
        game(ann, bob, general);
        await().until(() -> !rows("SELECT * FROM server").isEmpty());
        Backups.create(database(), backup());
        club.kickBot();
        await().until(() -> {
            pass(Duration.ofDays(30));
            return rows("SELECT * FROM nickname UNION SELECT id, 0, 0 FROM server")
                    .isEmpty();
        });

        restore();

        assertThat(rows("SELECT * FROM nickname")).isEmpty();
    }

    @Test
    void theButtonsOfALostSeasonReachNoOther() {
        winGame(ann, bob);
        Backups.create(database(), backup());
        endSeason(askToEndSeason());
        winGame(ann, bob);
        Message lost = askToEndSeason();
        restore();
        winGame(ann, bob);
        endSeason(askToEndSeason());
        winGame(cat, bob);

        endSeason(lost);

        assertThat(rows("SELECT number FROM season")).containsExactly("1");
    }

    private void winGame(User winner, User loser) {
        play(game(winner, loser, general), winner, loser, ORDER_WINS);
    }

    private Message askToEndSeason() {
        Message panel = org.in(general).command("admin").message();
        org.click(panel, "Events");
        org.click(panel, "End season");
        return panel;
    }

    private void endSeason(Message question) {
        press(org, question, "End season");
    }

    private void restore() {
        stop();
        Backups.restore(backup(), database());
        start();
    }

    private Path backup() {
        return folder.resolve("backup.db");
    }
}
