package orderandchaos.discord.tournament;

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
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Format;
import orderandchaos.play.tournament.Tournament;

/** The message that shows a whole tournament, and is edited in place. */
record CardView(Wording words, Tournament tournament) {
    private static final int COLOUR = 0xF0B232;
    private static final int OVER_COLOUR = 0x80848E;
    private static final int LINES = 6;
    private static final int NAMES = 12;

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
                if (tournament.paused() && tournament.round() < tournament.rounds()) {
                    lines.add(words.of("tournament.paused"));
                }
                lines.addAll(top(text));
            }
            case FINISHED -> {
                lines.add(text.outcome(text::name));
                lines.addAll(tournament.hasPlaces() ? top(text) : List.of());
            }
            case CANCELLED, TOO_FEW -> lines.add(text.outcome(text::name));
        }
        Container card = Container.of(TextDisplay.of(String.join("\n", lines)))
                .withAccentColor(tournament.isOver() ? OVER_COLOUR : COLOUR);
        return TournamentText.withButtons(card, buttons(text));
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

        List<Player> field = tournament.field().stream().map(Entrant::player).toList();
        List<String> lines = new ArrayList<>();
        lines.add(text.start());
        lines.add(words.of("tournament.field", field.size()));
        if (!field.isEmpty()) {
            lines.add(text.some(field, NAMES, text::name));
        }
        if (field.size() < Format.FEWEST_PLAYERS) {
            lines.add(words.of("tournament.needs", Format.FEWEST_PLAYERS - field.size()));
        }
        lines.add("-# " + words.of("format_rule", tournament.format()));
        return lines;
    }

    /** The head of the table, or of a knock-out's present round. */
    private List<String> top(TournamentText text) {
        Stream<String> all = tournament.format() == Format.KNOCKOUT
                ? tournament.pairingsOf(tournament.round()).stream().map(text::line)
                : tournament.table().stream().map(line -> text.line(line, false));
        return all.limit(LINES).toList();
    }

    private List<Button> buttons(TournamentText text) {
        Button leave = text.button(ButtonStyle.SECONDARY, "leave");
        Button manage = text.organiserButton(ButtonStyle.SECONDARY, "open");
        return switch (tournament.state()) {
            case OPEN ->
                List.of(
                        text.button(ButtonStyle.SUCCESS, "join"),
                        leave,
                        text.organiserButton(ButtonStyle.SECONDARY, "start"),
                        manage,
                        text.standings());
            case RUNNING ->
                tournament.takesEntries()
                        ? List.of(
                                text.play(),
                                text.standings(),
                                text.button(ButtonStyle.SECONDARY, "join"),
                                leave,
                                manage)
                        : List.of(text.play(), text.standings(), leave, manage);
            case FINISHED -> List.of(text.standings(), manage);
            case CANCELLED, TOO_FEW -> tournament.round() == 0 ? List.of() : List.of(text.standings());
        };
    }
}
