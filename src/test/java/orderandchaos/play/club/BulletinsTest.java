package orderandchaos.play.club;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class BulletinsTest extends WithClub {
    @Test
    void theDaysPuzzlesGoOutFiveASecond() {
        LongStream.rangeClosed(1, 120).forEach(server -> bulletins.chooseHome(server, 1000 + server, Locale.ENGLISH));
        sql.run("DELETE FROM bulletin");
        advanceTo("2030-03-14T00:00:00Z");

        List<Integer> inEachSecond = new ArrayList<>();
        for (int second = 0; second < 25; second++) {
            inEachSecond.add(due().size());
            clock.advance(Duration.ofSeconds(1));
        }

        assertThat(inEachSecond.subList(0, 24)).containsOnly(5);
        assertThat(inEachSecond.get(24)).isZero();
    }

    @Test
    void aBulletinKeepsTheChannelOfItsFirstRequest() {
        bulletins.chooseHome(CLUB, 10, Locale.ENGLISH);
        assertThat(bulletins.take(1, place -> true)).isPresent();

        bulletins.chooseHome(CLUB, 11, Locale.ENGLISH);
        restart();
        clock.advance(Duration.ofMinutes(1));
        assertThat(bulletins
                        .take(1, place -> true)
                        .orElseThrow()
                        .message()
                        .ref()
                        .place()
                        .channelId())
                .isEqualTo(10);
    }

    @Test
    void aPuzzleThatCouldNotBePostedOnItsDayIsDropped() {
        bulletins.chooseHome(CLUB, 10, Locale.ENGLISH);
        assertThat(bulletins.take(1, place -> false)).isEmpty();
        advanceTo("2030-03-14T00:00:00Z");

        assertThat(due().stream().flatMap(id -> bulletins.take(id, place -> true).stream()))
                .extracting(bulletin -> LocalDate.ofEpochDay(bulletin.subject()).toString())
                .containsExactly("2030-03-14");
    }

    private List<Long> due() {
        bulletins.tick();
        return bulletins.redraws().takeRetries();
    }
}
