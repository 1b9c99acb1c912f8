package orderandchaos.discord.tournament;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Standing;
import orderandchaos.play.tournament.Format;
import orderandchaos.play.tournament.Tournament;

/** A tournament's table and rounds, privately and in pages. Each line is short, so that a phone need not wrap it. */
record StandingsView(Wording words, Tournament tournament) {
    private static final int LINES = 12;

    /** The table, or a knock-out's present round, at the page that has the reader. */
    View opening(long userId) {
        int seed = tournament.entrantOf(userId).map(Entrant::seed).orElse(0);
        if (tournament.format() == Format.KNOCKOUT && tournament.round() > 0) {
            return round(
                    tournament.round(),
                    pageWith(tournament.pairingsOf(tournament.round()), pairing -> pairing.has(seed)));
        }
        return table(pageWith(tournament.table(), line -> line.entrant().seed() == seed));
    }

    /** Before the start, the list of players. */
    View table(int page) {
        TournamentText text = new TournamentText(words, tournament);
        if (tournament.round() == 0) {
            List<String> names = tournament.field().stream()
                    .map(entrant -> text.name(entrant.player()))
                    .toList();
            return paged(
                    text,
                    words.of("tournament.field", names.size()),
                    Page.of(names, LINES, page),
                    "",
                    this::tableId,
                    List.of());
        }
        String state = tournament.isOver() ? text.outcome(text::name) : "**" + text.round(tournament.round()) + "**";
        List<Standing> table = tournament.table();
        Page<Standing> shown = Page.of(table, LINES, page);
        Predicate<Standing> tied = line -> tournament.format() != Format.KNOCKOUT
                && table.stream()
                                .filter(other -> other.points() == line.points())
                                .count()
                        > 1;
        return paged(
                text,
                state,
                new Page<>(
                        shown.items().stream()
                                .map(line -> text.line(line, tied.test(line)))
                                .toList(),
                        shown.number(),
                        shown.count()),
                shown.items().stream().anyMatch(tied) ? words.of("tiebreaks", tournament.format()) : "",
                this::tableId,
                List.of(toRound(tournament.round(), "tournament.button.rounds")));
    }

    View round(int asked, int page) {
        TournamentText text = new TournamentText(words, tournament);
        int round = Math.max(1, Math.min(asked, tournament.round()));
        List<Button> others = new ArrayList<>(List.of(
                toRound(round - 1, "tournament.button.earlier").withDisabled(round == 1),
                toRound(round + 1, "tournament.button.later").withDisabled(round >= tournament.round())));
        if (tournament.format() != Format.KNOCKOUT) {
            others.add(Button.secondary(tableId(0), words.of("tournament.button.table")));
        }
        return paged(
                text,
                "**" + text.round(round) + "**",
                Page.of(tournament.pairingsOf(round).stream().map(text::line).toList(), LINES, page),
                "",
                number -> roundId(round, number),
                others);
    }

    private View paged(
            TournamentText text,
            String title,
            Page<String> page,
            String key,
            IntFunction<String> id,
            List<Button> others) {
        String body = text.heading() + "\n" + title + "\n" + String.join("\n", page.items())
                + (key.isEmpty() ? "" : "\n-# " + key) + page.footer(words);
        List<MessageTopLevelComponent> parts = new ArrayList<>(List.of(Container.of(TextDisplay.of(body))));
        parts.addAll(page.turners(words, id));
        if (!others.isEmpty()) {
            parts.add(ActionRow.of(others));
        }
        return View.of(parts);
    }

    private Button toRound(int round, String label) {
        return Button.secondary(roundId(round, 0), words.of(label));
    }

    private String tableId(int page) {
        return ComponentId.write(TournamentControls.FEATURE, "table", tournament.id(), page);
    }

    private String roundId(int round, int page) {
        return ComponentId.write(TournamentControls.FEATURE, "round", tournament.id(), round, page);
    }

    private static <T> int pageWith(List<T> lines, Predicate<T> wanted) {
        return IntStream.range(0, lines.size())
                        .filter(index -> wanted.test(lines.get(index)))
                        .findFirst()
                        .orElse(0)
                / LINES;
    }
}
