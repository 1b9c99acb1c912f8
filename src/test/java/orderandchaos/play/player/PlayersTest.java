package orderandchaos.play.player;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Locale;
import orderandchaos.play.WithPlay;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.player.LanguageTable.LanguageChoices;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A click spares itself the read of names and languages, and must still see every change. */
class PlayersTest extends WithPlay {
    @BeforeEach
    void visit() {
        game(ann, bob);
        note(ann);
    }

    @Test
    void aVisitLikeTheLastReadsNothing() {
        sql.run("ALTER TABLE server_language RENAME TO gone");

        assertThat(note(ann).user()).isNull();
        assertThatThrownBy(() -> note(bob)).hasMessageContaining("server_language");
    }

    @Test
    void aChosenLanguageHoldsFromTheNextVisit() {
        play.languages.choose(ann, GENERAL, Locale.GERMAN);
        assertThat(note(ann).user()).isEqualTo(Locale.GERMAN);

        play.languages.chooseForServer(CLUB, Locale.FRENCH);
        assertThat(note(ann).server()).isEqualTo(Locale.FRENCH);
    }

    @Test
    void anErasureTakesTheLanguageAlong() {
        play.languages.choose(ann, GENERAL, Locale.GERMAN);
        note(ann);

        ok(erasures.forget(ann.userId()));

        assertThat(note(ann).user()).isNull();
    }

    @Test
    void aNameThatIsChangedAndChangedBackIsStoredBothTimes() {
        note(new Person(ann.userId(), "anna", null, null));
        assertThat(player(ann).name()).isEqualTo("anna");

        note(ann);
        assertThat(player(ann).name()).isEqualTo("ann");
    }

    @Test
    void aNewcomerWhoHasBeenChallengedHasTheirLanguageStoredAtTheNextVisit() {
        Person french = new Person(cat.userId(), cat.name(), null, Locale.FRENCH);
        note(french);
        ok(challenges.issue(ann, new Challenges.Request(cat, SideChoice.ORDER, null, null, false), ref()));

        note(french);

        assertThat(player(cat).language()).isEqualTo(Locale.FRENCH);
    }

    private LanguageChoices note(Person person) {
        return play.players.note(person, GENERAL, null);
    }
}
