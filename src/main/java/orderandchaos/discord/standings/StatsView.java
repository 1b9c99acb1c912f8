package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.mediagallery.MediaGallery;
import net.dv8tion.jda.api.components.mediagallery.MediaGalleryItem;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.utils.FileUpload;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Rung;
import orderandchaos.picture.RatingChart;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.profile.Profile;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.play.result.WinLoss;
import orderandchaos.rules.Side;

/**
 * A player's record on one screen, under a chart of their ratings.
 *
 * @param name raw, as is {@code askerName}
 */
record StatsView(
        Wording words,
        long userId,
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
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of("### " + words.of("stats.title", Text.escape(name))));
        List<String> lines = new ArrayList<>();
        if (!profile.chart().isEmpty()) {
            missingPermission.ifPresentOrElse(
                    why -> lines.add("-# " + words.of("stats.no_chart", why)), () -> parts.add(chart()));
            lines.add("-# " + legend(profile.ratings().get(0)));
        }
        lines.addAll(ratings());
        lines.addAll(results());
        parts.add(TextDisplay.of(String.join("\n", lines)));
        if (!profile.tallies().isEmpty() || titles.isPresent()) {
            parts.add(ActionRow.of(Button.secondary(
                    ComponentId.write(StatsCommand.NAME, "details", userId), words.of("stats.button.details"))));
        }
        return View.of(Container.of(parts));
    }

    /** The results against the asker, wherever they were played. */
    View rivalryAlone() {
        return View.note(String.join("\n", headToHead()) + "\n-# " + words.of("stats.everywhere"));
    }

    private List<String> ratings() {
        List<String> lines = new ArrayList<>();
        profile.ratings()
                .forEach(rating ->
                        lines.add(rank(rating.global() ? "stats.rating_global" : "stats.rating_here", rating.rank())));
        profile.matches().rank().ifPresent(rank -> lines.add(rank("stats.match_rating", rank)));
        return lines;
    }

    private List<String> results() {
        List<String> lines = new ArrayList<>(headToHead());
        profile.tallies().forEach((opposition, tally) -> lines.add(new Figures(words).tally(opposition, tally)));
        int height = profile.climb().height();
        if (height > 0) {
            lines.add(words.of("stats.ladder", height, Rung.COUNT, Names.of(words, new Rung(height))));
        }
        if (profile.puzzles().best() > 0) {
            lines.add(words.of(
                    "stats.puzzles",
                    profile.puzzles().current(),
                    profile.puzzles().best()));
        }
        titles.ifPresent(lines::add);
        if (!profile.whole()) {
            lines.add("-# " + words.of("stats.only_here"));
        }
        return lines;
    }

    private List<String> headToHead() {
        List<String> lines = new ArrayList<>();
        WinLoss games = rivalry.games();
        if (games.games() > 0) {
            lines.add(words.of(
                    "stats.head_to_head", Names.bold(name), games.wins(), games.losses(), Names.bold(askerName)));
        }
        MatchRecord matches = rivalry.matches();
        if (matches.matches() > 0) {
            lines.add(
                    "-# " + words.of("stats.head_to_head_matches", matches.wins(), matches.draws(), matches.losses()));
        }
        return lines;
    }

    private String rank(String key, Profile.Rank rank) {
        return words.of(
                key,
                Figures.rating(rank.score().rating()),
                new Figures(words).place(rank.score(), rank.place(), rank.players()));
    }

    /** The rating of each side that has been played, in the colour that it has in the chart. */
    private String legend(Profile.PoolRating rating) {
        return rating.sides().entrySet().stream()
                .map(side -> (side.getKey() == Side.ORDER ? "🟡 " : "🟣 ") + words.side(side.getKey()) + " "
                        + Figures.rating(side.getValue()))
                .collect(Collectors.joining(" · "));
    }

    private MediaGallery chart() {
        RatingChart chart = new RatingChart(profile.chart().stream()
                .map(entry -> new RatingChart.Point(
                        entry.kind() == RankingKind.ORDER ? Side.ORDER : Side.CHAOS,
                        entry.rating().value()))
                .toList());
        String description =
                words.of("stats.chart", Text.plain(name), profile.chart().size());
        return MediaGallery.of(MediaGalleryItem.fromFile(FileUpload.fromData(chart.png(), "ratings.png"))
                .withDescription(description));
    }
}
