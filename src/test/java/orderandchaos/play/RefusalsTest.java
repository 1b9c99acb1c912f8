package orderandchaos.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.player.Preferences;
import orderandchaos.play.player.SideChoice;
import org.junit.jupiter.api.Test;

/** A request that is refused, or that fails, stores nothing and uses no allowance. */
class RefusalsTest extends WithPlay {
    @Test
    void aRefusedNewcomerIsNotStored() {
        management.allowChannels(CLUB, List.of(99L));

        assertThat(Stream.<Result<?>>of(
                                solo.againstAi(ann, Preferences.DEFAULT.ai(), ref()),
                                solo.passAndPlay(ann, ref()),
                                challenges.issue(
                                        ann, new Challenges.Request(bob, SideChoice.ORDER, null, null, false), ref()),
                                invites.issue(ann, null, false, ref()),
                                queue.enter(ann, ref(), ref()))
                        .map(WithPlay::refusal))
                .containsOnly(new Refusal.WrongChannel(99));

        assertThat(rows("SELECT * FROM player")).isEmpty();
    }

    @Test
    void whatWasToFollowARefusedWriteDoesNotRun() {
        List<String> ran = new ArrayList<>();

        database.write(() -> {
            database.afterCommit(() -> ran.add("refused"));
            return Result.refused(Because.GAME_OVER);
        });
        database.run(() -> database.afterCommit(() -> ran.add("stored")));

        assertThat(ran).containsExactly("stored");
    }

    @Test
    void aFailedForgetMeCanBeAskedForAgain() {
        beat(ann, bob);
        sql.run("CREATE TRIGGER fault BEFORE INSERT ON erasure BEGIN SELECT RAISE(ABORT, 'fault'); END");
        for (int count = 0; count < 3; count++) {
            assertThatThrownBy(() -> erasures.forget(ann.userId())).hasMessageContaining("fault");
        }
        sql.run("DROP TRIGGER fault");

        ok(erasures.forget(ann.userId()));

        assertThat(rows("SELECT name FROM identity")).containsExactly("bob");
    }

    @Test
    void aFailedExportCanBeAskedForAgain() {
        beat(ann, bob);
        sql.run("ALTER TABLE puzzle_attempt RENAME TO missing");
        assertThatThrownBy(() -> GatheredExport.of(exports, ann.userId())).hasMessageContaining("puzzle_attempt");
        sql.run("ALTER TABLE missing RENAME TO puzzle_attempt");

        assertThat(ok(GatheredExport.of(exports, ann.userId()))).containsKey("games");
        assertThat(refusal(GatheredExport.of(exports, ann.userId()))).isInstanceOf(Refusal.TooOften.class);
    }

    @Test
    void aRefusedPartOfAWriteIsUndoneAndTheRestIsKept() {
        List<String> ran = new ArrayList<>();

        database.run(() -> {
            players.enrol(ann, CLUB);
            database.afterCommit(() -> ran.add("whole"));
            database.write(() -> {
                players.enrol(bob, CLUB);
                database.afterCommit(() -> ran.add("part"));
                return Result.refused(Refusal.Because.OPPONENT_BUSY);
            });
        });

        assertThat(rows("SELECT name FROM identity")).containsExactly("ann");
        assertThat(ran).containsExactly("whole");
    }
}
