package orderandchaos.discord.tournament;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Entrant;
import orderandchaos.play.tournament.Format;
import orderandchaos.play.tournament.Pairing;
import orderandchaos.play.tournament.Tournament;

/** The message that shows a whole tournament, and is edited in place. */
record CardView(Wording words, Tournament tournament) {
    private static final int COLOUR = 0xF0B232;
    private static final int OVER_COLOUR = 0x80848E;
    private static final int LINES = 8;
    private static final int NAMES = 24;

    View view() {
        return View.of(parts());
    }

    /** For a reader in another channel than the tournament's. */
    View fromAfar(boolean mayMove) {
        List<MessageTopLevelComponent> parts = new ArrayList<>(parts());
        if (!tournament.isOver()) {
            parts.add(TextDisplay.of(words.of(
                    "tournament.elsewhere",
                    Text.channel(tournament.home().place().channelId()))));
            if (mayMove) {
                parts.add(ActionRow.of(Button.secondary(
                        ComponentId.write(TournamentCommand.FEATURE, "move", tournament.id()),
                        words.of("tournament.button.move"))));
            }
        }
        return View.of(parts);
    }

    private List<MessageTopLevelComponent> parts() {
        TournamentText text = new TournamentText(words, tournament);
        List<String> lines = new ArrayList<>(List.of(text.heading(), "-# " + terms()));
        switch (tournament.state()) {
            case OPEN -> lines.addAll(entries(text));
            case RUNNING -> {
                long pending = tournament.pairings().stream()
                        .filter(Pairing::isPending)
                        .count();
                lines.add(words.of("tournament.progress", text.round(tournament.round()), pending));
                lines.addAll(top(text));
                lines.add("-# " + words.of("tournament.how"));
            }
            case FINISHED -> {
                lines.add(text.outcome(text::name));
                lines.addAll(top(text));
            }
            case CANCELLED, TOO_FEW -> lines.add(text.outcome(text::name));
        }
        Container card = Container.of(TextDisplay.of(String.join("\n", lines)))
                .withAccentColor(tournament.isOver() ? OVER_COLOUR : COLOUR);
        List<Button> buttons = buttons(text);
        return buttons.isEmpty() ? List.of(card) : List.of(card, ActionRow.of(buttons));
    }

    private String terms() {
        return words.of(
                tournament.state() == Tournament.State.OPEN && tournament.rounds() > 0
                        ? "tournament.terms_rounds"
                        : "tournament.terms",
                words.of("format", tournament.format()),
                words.of("pace", tournament.pace()),
                tournament.rounds());
    }

    private List<String> entries(TournamentText text) {
        Instant start = tournament.date();
        List<Player> field = tournament.field().stream().map(Entrant::player).toList();
        List<String> lines = new ArrayList<>();
        lines.add(
                start == null
                        ? words.of("tournament.starts_by_hand")
                        : words.of("tournament.starts_at", Text.relative(start), TournamentText.date(start, 'F')));
        lines.add(words.of("tournament.field", field.size()));
        if (!field.isEmpty()) {
            lines.add(text.some(field, NAMES, text::name));
        }
        if (field.size() < Format.FEWEST_PLAYERS) {
            lines.add(words.of("tournament.needs", Format.FEWEST_PLAYERS - field.size()));
        }
        lines.add("-# " + words.of("format_rule", tournament.format()));
        lines.add("-# " + words.of("tournament.rules", tournament.checkInTime().toMinutes()));
        return lines;
    }

    /** The head of the table, or of a knock-out's present round. */
    private List<String> top(TournamentText text) {
        List<String> all = tournament.format() == Format.KNOCKOUT
                ? tournament.pairingsOf(tournament.round()).stream()
                        .map(text::line)
                        .toList()
                : tournament.table().stream()
                        .map(line -> text.line(line, false))
                        .toList();
        return all.size() <= LINES
                ? all
                : Stream.concat(all.stream().limit(LINES), Stream.of("-# " + words.of("tournament.more")))
                        .toList();
    }

    private List<Button> buttons(TournamentText text) {
        boolean open = tournament.state() == Tournament.State.OPEN;
        List<Button> buttons = new ArrayList<>();
        if (tournament.state() == Tournament.State.RUNNING) {
            buttons.add(text.play());
        }
        if (tournament.takesEntries()) {
            buttons.add(text.button(ButtonStyle.SUCCESS, "join"));
        }
        if (!tournament.isOver()) {
            buttons.add(text.button(ButtonStyle.SECONDARY, "leave"));
        }
        if (open) {
            buttons.add(Button.primary(
                    ComponentId.write(OrganiserControls.FEATURE, "start", tournament.id()),
                    words.of("tournament.button.start")));
        }
        if (open || tournament.round() > 0) {
            buttons.add(text.standings());
        }
        if (!tournament.isOver()) {
            buttons.add(Button.secondary(
                    ComponentId.write(OrganiserControls.FEATURE, "open", tournament.id()),
                    words.of("tournament.button.manage")));
        }
        return buttons;
    }
}
