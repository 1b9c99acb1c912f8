package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.profile.Profile;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.play.standings.Tally;

/** The second page of a player's record: results by side, streaks, quickest wins, matches and titles. */
record StatsDetails(Wording words, long userId, Profile profile, Optional<String> titles) {
    View view() {
        List<String> lines = new ArrayList<>();
        profile.tallies().forEach((opposition, tally) -> {
            lines.add(new Figures(words).tally(opposition, tally));
            lines.add("-# " + details(tally));
        });
        MatchRecord matches = profile.matches().all();
        if (matches.matches() > 0) {
            lines.add(words.of("stats.matches", matches.wins(), matches.draws(), matches.losses()));
        }
        titles.ifPresent(lines::add);
        return lines.isEmpty()
                ? View.note(words.of("stats.none_here", Text.mention(userId)))
                : View.of(Container.of(TextDisplay.of(
                        "### " + words.of("stats.title", Text.mention(userId)) + "\n" + String.join("\n", lines))));
    }

    private String details(Tally tally) {
        Figures figures = new Figures(words);
        List<String> details = new ArrayList<>();
        details.add(words.of("stats.sides", figures.winLoss(tally.asOrder()), figures.winLoss(tally.asChaos())));
        if (tally.bestStreak() > 0) {
            details.add(words.of("stats.streak", tally.streak(), tally.bestStreak()));
        }
        if (tally.quickestWin() > 0) {
            details.add(words.of(
                    tally.oldPerfect() ? "stats.quickest_old_perfect" : "stats.quickest", tally.quickestWin()));
        }
        return String.join(" · ", details);
    }
}
