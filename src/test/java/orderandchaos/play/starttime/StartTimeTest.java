package orderandchaos.play.starttime;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.time.Instant;
import java.time.ZoneId;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class StartTimeTest {
    /** A Wednesday. */
    private static final Instant NOW = Instant.parse("2027-01-06T12:00:00Z");

    private static final ZoneId PARIS = ZoneId.of("Europe/Paris");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            in 2h                          | 01-06T14:00
            2 hours                        | 01-06T14:00
            48h                            | 01-08T12:00
            In  2 Hours                    | 01-06T14:00
            in 1h30                        | 01-06T13:30
            1h 30m                         | 01-06T13:30
            in 1 hour and 30 minutes       | 01-06T13:30
            in 1.5 hrs                     | 01-06T13:30
            in half an hour                | 01-06T12:30
            +90min                         | 01-06T13:30
            in a week                      | 01-13T12:00
            3 days from now                | 01-09T12:00
            2027-01-09 19:00 UTC           | 01-09T19:00
            2027-01-09T19:00:00Z           | 01-09T19:00
            2027-01-09T19:00+01:00         | 01-09T18:00
            2027/1/9 9:00 gmt              | 01-09T09:00
            2027-01-09 19:00 UTC-5         | 01-10T00:00
            2027-01-09 19:00 (UTC+5:30)    | 01-09T13:30
            2027-07-09 19:00 europe/berlin | 07-09T17:00
            9.1.2027 19.00 CET             | 01-09T18:00
            13/1/2027 19h00 UTC            | 01-13T19:00
            1/13/2027 7 p.m. EST           | 01-14T00:00
            Jan 9th, 2027 at 7:30pm PT     | 01-10T03:30
            9 January 19:00 UTC            | 01-09T19:00
            Sat 9 Jan 19:00 UTC            | 01-09T19:00
            Saturday 19:00 UTC             | 01-09T19:00
            wed 11:00 UTC                  | 01-13T11:00
            tomorrow 12am UTC              | 01-07T00:00
            7pm UTC tomorrow               | 01-07T19:00
            at 19:00 UTC                   | 01-06T19:00
            7pm America/New_York           | 01-07T00:00
            11:00 UTC                      | 01-07T11:00
            Jan 9 7pm America/New_York     | 01-10T00:00
            19:00 UTC+1                    | 01-06T18:00
            tomorrow 7pm ET                | 01-08T00:00
            2027-01-09T19:00-05:00         | 01-10T00:00
            7pm America/Port-au-Prince     | 01-07T00:00
            dans 1 heure et 30 minutes     | 01-06T13:30
            in einer halben Stunde         | 01-06T12:30
            dentro de 3 días               | 01-09T12:00
            daqui a uma semana             | 01-13T12:00
            <t:1799521200:F>               | 01-09T19:00
            """)
    void readsWhatPeopleWrite(String typed, String expected) {
        assertThat(StartTime.read(typed, null, NOW)).isEqualTo(Result.ok(utc(expected)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            19:00                          | START_NEEDS_ZONE
            20h                            | START_NEEDS_ZONE
            19h30                          | START_NEEDS_ZONE
            tomorrow 7pm                   | START_NEEDS_ZONE
            2027-01-09 19:00               | START_NEEDS_ZONE
            2027-01-09 19:00 CST           | START_AMBIGUOUS
            2027-07-09 19:00 EST           | START_AMBIGUOUS
            2027-03-28 02:30 Europe/Berlin | START_UNCLEAR
            2027-10-31 02:30 Europe/Berlin | START_AMBIGUOUS
            9/1/2027 19:00 UTC             | START_AMBIGUOUS
            tomorrow 7:30 UTC              | START_AMBIGUOUS
            next friday 19:00 UTC          | START_AMBIGUOUS
            Fri 9 Jan 19:00 UTC            | START_UNCLEAR
            2027-02-30 19:00 UTC           | START_UNCLEAR
            25:00 UTC                      | START_UNCLEAR
            19:00 UTC+99                   | START_UNCLEAR
            2027-01-09                     | START_UNCLEAR
            in 2                           | START_UNCLEAR
            in 2 months                    | START_UNCLEAR
            soon                           | START_UNCLEAR
            today 11:00 UTC                | START_PAST
            in 0m                          | START_PAST
            in 999999 weeks                | START_TOO_FAR
            """)
    void refusesWhatCouldMeanTwoTimesOrNone(String typed, Because reason) {
        assertThat(StartTime.read(typed, null, NOW)).isEqualTo(Result.refused(reason));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            tomorrow 8pm                     | 01-07T19:00
            Saturday 19:00                   | 01-09T18:00
            this Saturday at 7 in the evening | 01-09T18:00
            Saturday 9th 19:00               | 01-09T18:00
            tomorrow at noon                 | 01-07T11:00
            9 July 19:00                     | 07-09T17:00
            19:00 UTC                        | 01-06T19:00
            morgen um 20 Uhr                 | 01-07T19:00
            heute Abend um 8                 | 01-06T19:00
            morgen früh 9 Uhr 30             | 01-07T08:30
            übermorgen 19.30                 | 01-08T18:30
            12:30 am Samstag                 | 01-09T11:30
            Sa 9.1. 19:00                    | 01-09T18:00
            1. März 19:00                    | 03-01T18:00
            demain 20h                       | 01-07T19:00
            à 20h                            | 01-06T19:00
            20h30                            | 01-06T19:30
            aujourd’hui 20 h 30              | 01-06T19:30
            ce soir à 9 heures               | 01-06T20:00
            après-demain à midi              | 01-08T11:00
            le 1er février 19h               | 02-01T18:00
            mañana a las 9 de la mañana      | 01-07T08:00
            esta noche a las 10              | 01-06T21:00
            pasado mañana 20:00              | 01-08T19:00
            el sábado a las 5 de la tarde    | 01-09T16:00
            amanhã às 20h                    | 01-07T19:00
            hoje à noite 9h                  | 01-06T20:00
            sexta-feira 20h                  | 01-08T19:00
            depois de amanhã ao meio-dia     | 01-08T11:00
            """)
    void readsEachLanguageInTheServersZone(String typed, String expected) {
        assertThat(StartTime.read(typed, PARIS, NOW)).isEqualTo(Result.ok(utc(expected)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            20h                            | 01-06T19:00 01-07T08:00
            20h30min                       | 01-06T19:30 01-07T08:30
            20 horas                       | 01-06T19:00 01-07T08:00
            2h                             | 01-06T13:00 01-06T14:00 01-07T01:00
            tomorrow 7:30                  | 01-07T06:30 01-07T18:30
            tomorrow at 10                 | 01-07T09:00 01-07T21:00
            9/1 19:00                      | 01-09T18:00 09-01T17:00
            next Friday 19:00              | 01-08T18:00 01-15T18:00
            vendredi prochain 19h          | 01-08T18:00 01-15T18:00
            Do 19:00                       | 01-07T18:00 01-10T18:00
            mar 12 19:00                   | 01-12T18:00 03-12T18:00
            Saturday night 1am             | 01-09T00:00 01-10T00:00
            Saturday midnight              | 01-08T23:00 01-09T23:00
            9 July 19:00 EST               | 07-09T23:00 07-10T00:00
            31 Oct 02:30                   | 10-31T00:30 10-31T01:30
            """)
    void offersEachReadingAndTakesNoneUnasked(String typed, String expected) {
        assertThat(StartTime.read(typed, PARIS, NOW)).isEqualTo(Result.refused(Because.START_AMBIGUOUS));
        assertThat(StartTime.suggest(typed, PARIS, NOW, Locale.FRENCH))
                .map(pick -> StartTime.read(pick, PARIS, NOW))
                .isEqualTo(Stream.of(expected.split(" "))
                        .map(time -> Result.ok(utc(time)))
                        .toList());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Saturday 14:00-16:00",
                "Saturday 09:00-11:00",
                "Saturday 14:00 - 16:00",
                "Saturday 14:00–16:00 UTC",
                "Saturday 14:00-16",
                "Saturday 1400-1600",
                "2027-01-09 10:00-12:00",
                "samedi 14h-16h",
                "Saturday 9 - 11pm",
                "Saturday 2-4pm",
                "Saturday 14:00 UTC-16:00",
                "10.10-11.10",
                "Saturday 14:00+2h",
                "tomorrow 19:00 AEST",
                "19:00 UTC CET",
                "19:00 Europe/Nowhere",
                "tonight 8am",
                "Saturday 14",
                "20",
                ""
            })
    void aSpanAnUnknownZoneOrAContradictionIsNoTime(String typed) {
        assertThat(StartTime.read(typed, PARIS, NOW)).isEqualTo(Result.refused(Because.START_UNCLEAR));
        assertThat(StartTime.suggest(typed, PARIS, NOW, Locale.ENGLISH)).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "tonight 10:30",
                "10:30 tonight",
                "this evening 10:30",
                "heute Abend 10:30",
                "ce soir 10h30",
                "esta noche 10:30",
                "hoje à noite 10:30"
            })
    void tonightIsNotThisMorning(String typed) {
        assertThat(StartTime.read(typed + " UTC", null, utc("01-06T05:00"))).isEqualTo(Result.ok(utc("01-06T22:30")));
    }

    @Test
    void theSmallHoursOfTonightAreTomorrows() {
        assertThat(StartTime.suggest("tonight 1:30", PARIS, NOW, Locale.GERMAN))
                .containsExactly("Donnerstag, 7. Januar 2027, 01:30 UTC+1");
    }

    @Test
    void aFrenchWordIsNoZone() {
        assertThat(StartTime.read("cet après-midi 15h", ZoneId.of("America/Toronto"), NOW))
                .isEqualTo(Result.ok(utc("01-06T20:00")));
    }

    /** Autocomplete reads each beginning of a text. */
    @Test
    void noTextIsAFault() {
        List<String> pieces = List.of(
                "in",
                "next",
                "sat",
                "feb",
                "night",
                "at",
                "0",
                "9",
                "29",
                "0000",
                "9999",
                "999999",
                "19:00",
                "h",
                "pm",
                "utc",
                "utc-14:59",
                "+",
                "-",
                "/",
                ".",
                " ",
                " ",
                "a/b",
                "$1",
                "\\",
                "<t:999999999999>");
        Random random = new Random(1);
        for (int round = 0; round < 3000; round++) {
            String typed = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining(random.nextBoolean() ? " " : ""));
            if (StartTime.read(typed, PARIS, NOW) instanceof Result.Ok) {
                assertThat(StartTime.suggest(typed, PARIS, NOW, Locale.ENGLISH))
                        .as(typed)
                        .hasSize(1);
            }
        }
    }

    @Test
    void withoutAZoneNoTimeOfDayIsGuessed() {
        assertThat(StartTime.suggest("tomorrow 8pm", null, NOW, Locale.ENGLISH)).isEmpty();
    }

    @Test
    void aSuggestionMeansWhatItShowsInEveryLanguageWhateverTheZoneBecomes() {
        Random random = new Random(1);
        List<String> zones = ZoneId.getAvailableZoneIds().stream().sorted().toList();
        for (int day = 0; day < 365; day++) {
            Instant time = NOW.plus(Duration.ofDays(day).plusMinutes(1 + random.nextInt(1440)));
            ZoneId zone = ZoneId.of(zones.get(random.nextInt(zones.size())));
            for (Locale language : TimeWords.LANGUAGES) {
                String pick = StartTime.suggest("<t:" + time.getEpochSecond() + ">", zone, NOW, language)
                        .get(0);
                assertThat(StartTime.read(pick, day % 2 == 0 ? null : PARIS, NOW))
                        .as(pick)
                        .isEqualTo(Result.ok(time));
            }
        }
    }

    private static Instant utc(String time) {
        return Instant.parse("2027-" + time + ":00Z");
    }
}
