package orderandchaos.discord.tournament;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.buttons.ButtonStyle;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.SelectOption;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.player.Player;
import orderandchaos.play.tournament.Entrant;
import orderandchaos.play.tournament.Organisers;
import orderandchaos.play.tournament.Pairing;
import orderandchaos.play.tournament.PairingResult;
import orderandchaos.play.tournament.Tournament;

/** The private panel on which an organiser removes a player, corrects a result or cancels. */
record OrganiserView(Wording words, Tournament tournament) {
    View panel(String line) {
        String text = text().heading() + "\n" + line;
        return tournament.isOver()
                ? View.note(text)
                : View.note(
                        text,
                        button(ButtonStyle.SECONDARY, "players", 0),
                        button(ButtonStyle.SECONDARY, "results", 0)
                                .withDisabled(tournament.correctable().isEmpty()),
                        button(ButtonStyle.DANGER, "ask_cancel"));
    }

    View players(int page) {
        List<SelectOption> options = tournament.entrants().stream()
                .filter(entrant -> entrant.presence() != Entrant.Presence.REMOVED)
                .map(Entrant::player)
                .map(player -> SelectOption.of(
                        Names.of(words, player), ComponentId.write(OrganiserControls.FEATURE, "player", player.id())))
                .sorted(Comparator.comparing(SelectOption::getLabel, String.CASE_INSENSITIVE_ORDER))
                .toList();
        return menu("players", "ask_remove", options, page);
    }

    View results(int page) {
        List<SelectOption> options = tournament.correctable().stream()
                .map(pairing -> SelectOption.of(
                                words.of("organise.pairing", shortName(pairing.first()), shortName(pairing.second())),
                                ComponentId.write(
                                        OrganiserControls.FEATURE,
                                        "pairing",
                                        pairing.round(),
                                        pairing.first(),
                                        pairing.second()))
                        .withDescription(text().round(pairing.round())))
                .toList();
        return menu("results", "ask_verdict", options, page);
    }

    View askToRemove(Player player) {
        return View.note(
                words.of("organise.remove_question", text().name(player)),
                button(ButtonStyle.DANGER, "remove", player.id()),
                back());
    }

    View askForVerdict(Pairing pairing) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(
                        id("correct", pairing.round(), pairing.first(), pairing.second()))
                .setPlaceholder(words.of("organise.verdict_pick"));
        for (PairingResult result : Organisers.corrections(tournament)) {
            menu.addOption(
                    words.of("correction", result, shortName(pairing.first()), shortName(pairing.second())),
                    Choices.value(result));
        }
        return View.of(
                TextDisplay.of(words.of("organise.verdict_question", text().line(pairing))),
                ActionRow.of(menu.build()),
                ActionRow.of(back()));
    }

    View askToCancel() {
        return View.note(
                text().heading() + "\n" + words.of("organise.cancel_question"),
                button(ButtonStyle.DANGER, "cancel"),
                back());
    }

    /** The list that the action {@code list} shows, whose choice goes to {@code next}. */
    private View menu(String list, String next, List<SelectOption> options, int number) {
        if (options.isEmpty()) {
            return panel(words.of("organise.nothing"));
        }
        Page<SelectOption> page = Page.of(options, SelectMenu.OPTIONS_MAX_AMOUNT, number);
        List<MessageTopLevelComponent> parts = new ArrayList<>(List.of(
                TextDisplay.of(words.of("organise." + list) + page.footer(words)),
                ActionRow.of(StringSelectMenu.create(id(next))
                        .setPlaceholder(words.of("organise." + list + "_pick"))
                        .addOptions(page.items())
                        .build())));
        parts.addAll(page.turners(words, other -> id(list, other)));
        parts.add(ActionRow.of(back()));
        return View.of(parts);
    }

    /** Two names of 32 emoji would not fit the 100 characters of a label. */
    private String shortName(int seed) {
        String name = Names.of(words, text().player(seed));
        return name.length() <= 40 ? name : name.substring(0, name.offsetByCodePoints(0, 20)) + "…";
    }

    private Button back() {
        return Button.secondary(id("panel"), words.of("tournament.button.back"));
    }

    private Button button(ButtonStyle style, String action, Object... details) {
        return Button.of(style, id(action, details), words.of("organise.button." + action));
    }

    private String id(String action, Object... details) {
        return ComponentId.write(
                OrganiserControls.FEATURE,
                action,
                Stream.concat(Stream.of(tournament.id()), Stream.of(details)).toArray());
    }

    private TournamentText text() {
        return new TournamentText(words, tournament);
    }
}
