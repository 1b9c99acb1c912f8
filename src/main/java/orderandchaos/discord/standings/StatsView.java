package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.utils.FileUpload;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Rung;
import orderandchaos.picture.RatingChart;
import orderandchaos.play.ladder.Climb;
import orderandchaos.play.profile.Profile;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.play.standings.Opposition;
import orderandchaos.play.standings.Tally;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/**
 * A player's record, with a chart of their ratings.
 *
 * @param name raw, as is {@code askerName}
 */
record StatsView(
        Wording words,
        Profile profile,
        Profile.Rivalry rivalry,
        Optional<String> titles,
        String name,
        String askerName) {
    /** Without the permission for pictures, the chart gives way to the words that name it. */
    View view(Optional<String> missingPermission) {
        if (profile.isEmpty() && titles.isEmpty()) {
            return View.note(words.of(profile.whole() ? "stats.none" : "stats.none_here", Names.bold(name)));
        }
        List<ContainerChildComponent> parts = new ArrayList<>(List.of(TextDisplay.of(text())));
        if (!profile.chart().isEmpty()) {
            missingPermission.ifPresentOrElse(
                    why -> parts.add(TextDisplay.of("-# " + words.of("stats.no_chart", why))),
                    () -> parts.addAll(List.of(chart(), TextDisplay.of(words.of("stats.chart_key")))));
        }
        return View.of(Container.of(parts));
    }

    /** The results against the asker, wherever they were played. */
    View rivalryAlone() {
        return View.note(
                Stream.of(gamesAgainstAsker(), matchesAgainstAsker(), Optional.of("-# " + words.of("stats.key")))
                        .flatMap(Optional::stream)
                        .collect(Collectors.joining("\n")));
    }

    private String text() {
        List<String> blocks = new ArrayList<>();
        titles.ifPresent(blocks::add);
        profile.ratings().forEach(rank -> blocks.add(rank(rank)));
        profile.tallies().forEach((opposition, tally) -> blocks.add(tally(opposition, tally)));
        if (profile.matches().all().matches() > 0 || profile.matches().rank().isPresent()) {
            blocks.add(matches(profile.matches()));
        }
        gamesAgainstAsker().ifPresent(blocks::add);
        if (profile.climb().attemptsAt(1) > 0) {
            blocks.add(climb(profile.climb()));
        }
        if (profile.puzzles().best() > 0) {
            blocks.add(words.of(
                    "stats.puzzles",
                    profile.puzzles().current(),
                    profile.puzzles().best()));
        }
        String text = "### " + words.of("stats.title", Text.escape(name)) + "\n" + String.join("\n\n", blocks);
        return profile.tallies().isEmpty() ? text : text + "\n-# " + words.of(key());
    }

    private String key() {
        if (!profile.whole()) {
            return "stats.key_here";
        }
        return profile.ratings().isEmpty() && profile.matches().rank().isEmpty() ? "stats.key" : "stats.key_rated";
    }

    private String matches(Profile.Matches matches) {
        MatchRecord all = matches.all();
        List<String> lines = new ArrayList<>();
        if (all.matches() > 0) {
            lines.add(words.of("stats.matches", all.wins(), all.draws(), all.losses()));
        }
        matches.rank()
                .ifPresent(rank -> lines.add(
                        words.of("stats.match_rating", Figures.rating(rank.rating()), rank.place(), rank.players())));
        matchesAgainstAsker().ifPresent(lines::add);
        return String.join("\n", lines);
    }

    private Optional<String> gamesAgainstAsker() {
        return Optional.of(rivalry.games())
                .filter(games -> games.games() > 0)
                .map(games -> words.of(
                        "stats.head_to_head", Names.bold(name), games.wins(), games.losses(), Names.bold(askerName)));
    }

    private Optional<String> matchesAgainstAsker() {
        return Optional.of(rivalry.matches())
                .filter(matches -> matches.matches() > 0)
                .map(matches -> words.of(
                        "stats.head_to_head_matches",
                        Names.bold(askerName),
                        matches.wins(),
                        matches.draws(),
                        matches.losses()));
    }

    private String climb(Climb climb) {
        int height = climb.height();
        return height == 0
                ? words.of("stats.ladder_none", climb.attemptsAt(1))
                : words.of(
                        "stats.ladder",
                        height,
                        Rung.COUNT,
                        Names.of(words, new Rung(height)),
                        climb.attemptsUpTo(height));
    }

    private String rank(Profile.Rank rank) {
        return words.of(
                rank.global() ? "stats.rating_global" : "stats.rating_here",
                Figures.rating(rank.overall()),
                rank.place(),
                rank.players(),
                rating(rank, Side.ORDER),
                rating(rank, Side.CHAOS));
    }

    private String rating(Profile.Rank rank, Side side) {
        Rating rating = rank.sides().get(side);
        return rating == null ? words.of("stats.unrated") : Figures.rating(rating);
    }

    /** A rating with "provisional" spelled out, since a screen reader would take its "?" for a question. */
    private String inWords(Profile.Rank rank, Side side) {
        Rating rating = rank.sides().get(side);
        return rating != null && rating.provisional()
                ? words.of("stats.provisional", Long.toString(Math.round(rating.value())))
                : rating(rank, side);
    }

    private String tally(Opposition opposition, Tally tally) {
        Figures figures = new Figures(words);
        String text = words.of(
                "stats.tally",
                words.of("opposition", opposition),
                tally.total().games(),
                figures.winLoss(tally.total()),
                figures.winLoss(tally.asOrder()),
                figures.winLoss(tally.asChaos()));
        if (tally.bestStreak() > 0) {
            text += "\n" + words.of("stats.streak", tally.streak(), tally.bestStreak());
        }
        return tally.quickestWin() == 0
                ? text
                : text + " · "
                        + words.of(
                                tally.oldPerfect() ? "stats.quickest_old_perfect" : "stats.quickest",
                                tally.quickestWin());
    }

    private MediaGallery chart() {
        Profile.Rank rank = profile.ratings().get(0);
        RatingChart chart = new RatingChart(profile.chart().stream()
                .map(entry -> new RatingChart.Point(entry.side(), entry.rating().value()))
                .toList());
        String description = words.of(
                rank.global() ? "stats.chart_global" : "stats.chart_here",
                Text.plain(name),
                profile.chart().size(),
                inWords(rank, Side.ORDER),
                inWords(rank, Side.CHAOS));
        return MediaGallery.of(MediaGalleryItem.fromFile(FileUpload.fromData(chart.png(), "ratings.png"))
                .withDescription(description));
    }
}
