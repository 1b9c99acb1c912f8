package orderandchaos.discord.club;

import java.time.Instant;
import java.time.YearMonth;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.club.Cadence;
import orderandchaos.play.club.Contest;
import orderandchaos.play.club.Season;
import orderandchaos.play.club.Title;
import orderandchaos.play.club.Titles;
import orderandchaos.play.player.Player;

/** Seasons, titles and lists of players in words. */
public record ClubText(Wording words) {
    /** So many names take two or three lines on a phone. */
    private static final int NAMED = 5;

    /** A player's titles for {@code /stats}, if they have any. */
    public Optional<String> titles(Titles.Held held) {
        if (held.latest().isEmpty()) {
            return Optional.of(held.elsewhere())
                    .filter(count -> count > 0)
                    .map(count -> words.of("titles.elsewhere", count));
        }
        List<String> names = new ArrayList<>();
        for (Title title : held.latest()) {
            String name = name(title.contest());
            names.add(title.holders().size() > 1 ? words.of("titles.shared", name) : name);
        }
        int unnamed = held.here() + held.elsewhere() - names.size();
        if (unnamed > 0) {
            names.add(words.of("titles.more", unnamed));
        }
        return Optional.of("🏆 " + words.list(names));
    }

    /** A tournament's name is escaped for a message. A season's needs no escaping, and so also suits a label. */
    String name(Contest contest) {
        if (contest instanceof Contest.OfTournament tournament) {
            return Text.escape(tournament.name());
        }
        Season season = (Season) contest;
        return season.lastMonth()
                .map(month -> dated(season, month))
                .orElseGet(() -> words.of("season.name", season.number()));
    }

    /** When it has ended, or will. */
    String term(Season season) {
        Instant end = season.end();
        if (end == null) {
            return words.of("season.open_ended");
        }
        return words.of(season.running() ? "season.ends" : "season.ended", Text.relative(end));
    }

    String champions(List<Player> holders) {
        return holders.isEmpty()
                ? words.of("titles.nobody")
                : words.of("titles.champions", holders.size(), names(holders));
    }

    String names(List<Player> players) {
        return names(players, NAMED);
    }

    /** The first few of at least one, as text that pings nobody. */
    String names(List<Player> players, int most) {
        return words.list(
                players.stream()
                        .map(player -> Names.bold(Names.of(words, player)))
                        .toList(),
                most);
    }

    private String dated(Season season, YearMonth month) {
        String year = Integer.toString(month.getYear());
        return season.cadence() == Cadence.MONTH
                ? words.of("season.name_month", season.number(), words.of("month", month.getMonth()), year)
                : words.of(
                        "season.name_quarter", season.number(), month.atDay(1).get(IsoFields.QUARTER_OF_YEAR), year);
    }
}
