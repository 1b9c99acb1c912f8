package orderandchaos.discord.club;

import java.time.Instant;
import java.time.YearMonth;
import java.time.temporal.IsoFields;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import orderandchaos.discord.standings.Figures;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.club.Cadence;
import orderandchaos.play.club.Contest;
import orderandchaos.play.club.Season;
import orderandchaos.play.club.Titles;
import orderandchaos.play.leaderboard.Leaderboards;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.player.Player;

/** Seasons, titles and lists of players in words. */
public record ClubText(Wording words) {
    /** So many of the longest names fit a message several times over. */
    private static final int NAMED = 10;

    /** A player's titles for {@code /stats}, if they have any. */
    public Optional<String> titles(Titles.Held held) {
        List<String> lines = new ArrayList<>();
        if (held.here() > 0) {
            lines.add(words.of("titles.here", held.here()));
            held.latest()
                    .forEach(title -> lines.add(words.of(
                            title.holders().size() > 1 ? "titles.shared" : "titles.line", name(title.contest()))));
        }
        if (held.elsewhere() > 0) {
            lines.add(words.of("titles.elsewhere", held.elsewhere()));
        }
        return lines.isEmpty() ? Optional.empty() : Optional.of(String.join("\n", lines));
    }

    /** A tournament's name is escaped for a message. A season's needs no escaping, and so also suits a label. */
    String name(Contest contest) {
        if (contest instanceof Contest.Tournament tournament) {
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

    String line(RankingKind table, Leaderboards.Placed placed) {
        return words.of(
                "leaderboard.line",
                placed.place(),
                Names.bold(Names.of(words, placed.player())),
                new Figures(words).score(table, placed.score()));
    }

    private String dated(Season season, YearMonth month) {
        String year = Integer.toString(month.getYear());
        return season.cadence() == Cadence.MONTH
                ? words.of("season.name_month", season.number(), words.of("month", month.getMonth()), year)
                : words.of(
                        "season.name_quarter", season.number(), month.atDay(1).get(IsoFields.QUARTER_OF_YEAR), year);
    }
}
