package orderandchaos.play.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import orderandchaos.play.Refusal.Because;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RemovalTest extends WithTournament {
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aRemovalOutlastsBeingForgottenUntilTheTournamentIsOver(boolean started) {
        create(Format.SWISS, 6, null);
        if (started) {
            ok(organisers.start(id, ref()));
        }
        ok(organisers.remove(CLUB, id, player(person(1)).id()));
        ok(erasures.forget(person(1).userId()));
        ok(erasures.forget(person(2).userId()));
        erasures.sweep();

        assertThat(refusal(join(1))).isEqualTo(Because.REMOVED_FROM_TOURNAMENT);
        ok(join(2));

        ok(organisers.cancel(CLUB, id));
        erasures.sweep();
        assertThat(rows("SELECT * FROM bar")).isEmpty();
    }
}
