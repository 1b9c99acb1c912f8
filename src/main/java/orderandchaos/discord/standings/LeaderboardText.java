package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.Leaderboards.LeaderboardPage;
import orderandchaos.play.leaderboard.Leaderboards.Placed;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.player.Player;

/** A page of a leaderboard or of a season's table, in words. */
public record LeaderboardText(Wording words, LeaderboardPage page) {
    /** The players in order, with those who are still placing under a heading of their own. */
    public List<String> lines(boolean markOwn) {
        List<String> lines = new ArrayList<>();
        boolean placing = false;
        for (Placed placed : page.lines()) {
            if (!placing && placed.score().placing()) {
                placing = true;
                if (!lines.isEmpty()) {
                    lines.add("");
                }
                lines.add(words.of(
                        page.kind() == RankingKind.OVERALL ? "leaderboard.placing_overall" : "leaderboard.placing",
                        LeaderboardScore.Rated.GAMES_TO_PLACE));
            }
            lines.add(line(placed) + (markOwn && page.own().equals(Optional.of(placed)) ? " ◄" : ""));
        }
        return lines;
    }

    /** The asker's place: under their name if others read it too. */
    public Optional<String> ownPlace(boolean shared) {
        return page.own().map(own -> {
            String place = new Figures(words).place(own.score(), own.place(), page.size());
            String figures = shared && page.lines().contains(own) ? place : place + " · " + score(own);
            return shared
                    ? words.of("leaderboard.place_of", name(own.player()), figures)
                    : words.of("leaderboard.own", figures);
        });
    }

    public Optional<String> pageNumber() {
        return page.pages() > 1
                ? Optional.of("-# " + words.of("leaderboard.page", page.number() + 1, page.pages()))
                : Optional.empty();
    }

    /** {@code idOfPage} gives the id of the button that turns to a page. */
    public Optional<ActionRow> pageButtons(IntFunction<String> idOfPage) {
        return page.pages() > 1
                ? Optional.of(View.pager(
                        page.number(),
                        page.number() + 1 < page.pages(),
                        words.of("leaderboard.previous"),
                        words.of("leaderboard.next"),
                        idOfPage))
                : Optional.empty();
    }

    /** The place is in code style, because Discord would renumber a list in which equals share a number. */
    private String line(Placed placed) {
        return placed.score().placing()
                ? name(placed.player()) + " · " + score(placed)
                : words.of("leaderboard.line", placed.place(), name(placed.player()), score(placed));
    }

    private String name(Player player) {
        return Names.bold(page.board().isGlobal() ? Names.toStrangers(words, player) : Names.of(words, player));
    }

    private String score(Placed placed) {
        return new Figures(words).score(page.kind(), placed.score());
    }
}
