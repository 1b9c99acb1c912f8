package orderandchaos.discord.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.label.Label;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.components.textinput.TextInput;
import net.dv8tion.jda.api.components.textinput.TextInputStyle;
import net.dv8tion.jda.api.modals.Modal;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Amendments;
import orderandchaos.play.tournament.Tournament;

/** The private panel under Manage. */
record OrganiserView(Wording words, Tournament tournament, TournamentText text) {
    static final String NAME_FIELD = "name";
    static final String START_FIELD = "starts";

    static final int LONGEST_NAME = 50;
    static final int LONGEST_TIME = 100;

    /** Only what applies now, under the news of what has just been done. */
    View panel(String... news) {
        String lines = Stream.concat(Stream.of(text.heading()), Stream.of(news)).collect(Collectors.joining("\n"));
        return View.of(TournamentText.withButtons(TextDisplay.of(lines), buttons()));
    }

    View players(int page) {
        return menu(
                "players",
                "ask_remove",
                options(tournament.entrants().stream()
                        .filter(entrant -> entrant.presence() != Entrant.Presence.REMOVED)),
                page);
    }

    View removed(int page) {
        return menu("removed", "put_back", options(Amendments.removed(tournament).stream()), page);
    }

    View results(List<Pairing> pairings, int page) {
        List<SelectOption> options = pairings.stream()
                .map(pairing -> SelectOption.of(
                                text.result(pairing, PairingResult.PENDING, text::label),
                                ComponentId.write(
                                        OrganiserControls.FEATURE,
                                        "pairing",
                                        pairing.round(),
                                        pairing.first(),
                                        pairing.second()))
                        .withDescription(text.round(pairing.round())))
                .toList();
        return menu("results", "ask_verdict", options, page);
    }

    /** The mention opens their profile, which settles who is meant. */
    View askToRemove(Player player) {
        return View.note(
                words.of("organise.remove_question", text.name(player), text.mention(player)),
                text.organiserButton(ButtonStyle.DANGER, "remove", player.id()),
                back());
    }

    View askForResult(Pairing pairing) {
        return resultMenu(
                pairing,
                words.of(
                        pairing.isBeingPlayed() ? "organise.stop_question" : "organise.verdict_question",
                        text.line(pairing)));
    }

    View askAfterVoid(Pairing pairing) {
        return resultMenu(
                pairing, text.title(pairing.round()) + "\n" + words.of("organise.void_question", text.line(pairing)));
    }

    View askToDecideTitle(Pairing pairing, PairingResult result) {
        return View.note(
                text.result(pairing, result, text::name) + "\n" + words.of("refusal", Because.DECIDES_TITLE),
                text.organiserButton(
                        ButtonStyle.DANGER, "decide", pairing.round(), pairing.first(), pairing.second(), result),
                back());
    }

    View askToCancel() {
        return View.note(
                words.of("organise.cancel_question", text.name()),
                text.organiserButton(ButtonStyle.DANGER, "cancel"),
                back());
    }

    Modal form() {
        Modal.Builder form = Modal.create(text.organiserId("edit"), words.of("organise.form"))
                .addComponents(Label.of(
                        words.of("organise.form_name"),
                        TextInput.create(NAME_FIELD, TextInputStyle.SHORT)
                                .setMaxLength(LONGEST_NAME)
                                .setValue(tournament.name())
                                .build()));
        if (tournament.state() == Tournament.State.OPEN) {
            form.addComponents(Label.of(
                    words.of("organise.form_start"),
                    TextInput.create(START_FIELD, TextInputStyle.SHORT)
                            .setMaxLength(LONGEST_TIME)
                            .setRequired(false)
                            .setPlaceholder(words.of("organise.form_start_example"))
                            .build()));
        }
        return form.build();
    }

    private List<Button> buttons() {
        List<Button> buttons = new ArrayList<>();
        if (tournament.state() == Tournament.State.CANCELLED) {
            return buttons;
        }
        if (tournament.round() > 0) {
            buttons.add(button("results", 0));
        }
        if (!tournament.isOver()) {
            buttons.add(button("players", 0));
        }
        if (!Amendments.removed(tournament).isEmpty()) {
            buttons.add(button("removed", 0));
        }
        if (!tournament.checkingIn().isEmpty()) {
            buttons.add(button("extend"));
        }
        if (tournament.state() == Tournament.State.RUNNING && tournament.round() < tournament.rounds()) {
            buttons.add(button(tournament.paused() ? "resume" : "pause"));
        }
        if (!tournament.isOver()) {
            buttons.addAll(List.of(button("form"), button("ask_cancel")));
        }
        return buttons;
    }

    private View resultMenu(Pairing pairing, String question) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(
                        text.organiserId("correct", pairing.round(), pairing.first(), pairing.second()))
                .setPlaceholder(words.of("organise.verdict_pick"));
        for (PairingResult result : Amendments.results(tournament)) {
            menu.addOption(
                    words.of(
                            "correction",
                            result,
                            text.label(text.player(pairing.first())),
                            text.label(text.player(pairing.second()))),
                    Choices.value(result));
        }
        return View.of(TextDisplay.of(question), ActionRow.of(menu.build()), ActionRow.of(back()));
    }

    private List<SelectOption> options(Stream<Entrant> entrants) {
        return entrants.map(Entrant::player)
                .map(player -> SelectOption.of(
                        text.label(player), ComponentId.write(OrganiserControls.FEATURE, "player", player.id())))
                .sorted(Comparator.comparing(SelectOption::getLabel, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** The list that the action {@code list} shows, whose choice goes to {@code next}. */
    private View menu(String list, String next, List<SelectOption> options, int number) {
        if (options.isEmpty()) {
            return panel(words.of("organise.nothing"));
        }
        Page<SelectOption> page = Page.of(options, SelectMenu.OPTIONS_MAX_AMOUNT, number);
        List<MessageTopLevelComponent> parts = new ArrayList<>(List.of(
                TextDisplay.of(words.of("organise." + list) + page.footer(words)),
                ActionRow.of(StringSelectMenu.create(text.organiserId(next))
                        .setPlaceholder(words.of("organise.pick"))
                        .addOptions(page.items())
                        .build())));
        parts.addAll(page.turners(words, other -> text.organiserId(list, other)));
        parts.add(ActionRow.of(back()));
        return View.of(parts);
    }

    private Button back() {
        return button("panel");
    }

    private Button button(String action, Object... details) {
        return text.organiserButton(ButtonStyle.SECONDARY, action, details);
    }
}
