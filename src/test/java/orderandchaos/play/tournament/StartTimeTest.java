package orderandchaos.play.tournament;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StartTimeTest {
    /** A Wednesday. */
    private static final Instant NOW = Instant.parse("2027-01-06T12:00:00Z");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            in 2h                          | 01-06T14:00
            2h                             | 01-06T14:00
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
            <t:1799521200:F>               | 01-09T19:00
            """)
    void readsWhatPeopleWrite(String typed, String expected) {
        assertThat(StartTime.read(typed, NOW)).isEqualTo(Result.ok(Instant.parse("2027-" + expected + ":00Z")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            19:00                          | START_NEEDS_ZONE
            19h30                          | START_NEEDS_ZONE
            tomorrow 7pm                   | START_NEEDS_ZONE
            2027-01-09 19:00               | START_NEEDS_ZONE
            2027-01-09 19:00 CST           | START_NEEDS_ZONE
            2027-07-09 19:00 EST           | START_NEEDS_ZONE
            2027-03-28 02:30 Europe/Berlin | START_NEEDS_ZONE
            2027-10-31 02:30 Europe/Berlin | START_NEEDS_ZONE
            9/1/2027 19:00 UTC             | START_UNCLEAR
            tomorrow 7:30 UTC              | START_UNCLEAR
            next friday 19:00 UTC          | START_UNCLEAR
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
        assertThat(StartTime.read(typed, NOW)).isEqualTo(Result.refused(reason));
    }
}
