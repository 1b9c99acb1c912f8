package orderandchaos.discord.tournament;

import static java.util.Objects.requireNonNullElse;
import static orderandchaos.discord.tournament.OrganiserView.LONGEST_NAME;
import static orderandchaos.discord.tournament.OrganiserView.LONGEST_TIME;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ChannelVisibility;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Pace;
import orderandchaos.play.Place;
import orderandchaos.play.Result;
import orderandchaos.play.admin.Management;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Player;
import orderandchaos.play.starttime.StartTime;
import orderandchaos.play.tournament.Format;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.play.tournament.Tournaments;

/** {@code /tournament create} and {@code /tournament show}, with the list of a server's tournaments. */
public record TournamentCommand(
        Tournaments tournaments,
        OrganiserControls organisers,
        TournamentUpdater messages,
        Management management,
        Clock clock)
        implements Command, Controls {
    static final String FEATURE = "tournaments";

    private static final String NAME = "tournament";
    private static final int MOST_ROUNDS = 20;
    private static final int LISTED = 10;

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME)
                .setContexts(InteractionContextType.GUILD)
                .addSubcommands(
                        Command.subcommand(NAME, "create")
                                .addOptions(
                                        Command.option(NAME, "name", OptionType.STRING)
                                                .setRequired(true)
                                                .setMaxLength(LONGEST_NAME),
                                        Choices.option(NAME, "format", "format", Format.class),
                                        Choices.clock(NAME),
                                        Command.option(NAME, "rounds", OptionType.INTEGER)
                                                .setRequiredRange(1, MOST_ROUNDS),
                                        Command.option(NAME, "starts", OptionType.STRING)
                                                .setMaxLength(LONGEST_TIME)
                                                .setAutoComplete(true)),
                        Command.subcommand(NAME, "show"));
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void run(Invocation call) {
        if (call.isSubcommand("create")) {
            organisers.ifOrganiser(call, () -> call.ifPermitted(() -> create(call)));
        } else {
            show(call);
        }
    }

    /** A choice's label is also its value, since Discord's client may send either. */
    @Override
    public List<String> suggest(long userId, Place place, Wording words, String typed) {
        return typed.length() > LONGEST_TIME
                ? List.of()
                : StartTime.suggest(
                        typed, management.rules(place.serverId()).zone(), clock.instant(), words.language());
    }

    @Override
    public void press(Press press) {
        switch (press.id().action()) {
            case "page" -> press.replace(list(press, Math.max(0, press.id().integer(0))));
            case "pick" ->
                press.onSuccess(
                        organisers.find(press, press.valueAsId().number(0)),
                        tournament -> bringBack(tournament, press.message().next(false), press));
            case "move" -> organisers.ifOrganiser(press, () -> press.ifPermitted(() -> move(press)));
            default -> throw new ComponentId.UnknownException();
        }
    }

    private void create(Invocation call) {
        Pace usual =
                requireNonNullElse(management.rules(call.place().serverId()).chosenPace(), Pace.ONE_MINUTE);
        Tournaments.Plan plan = new Tournaments.Plan(
                Text.typedName(call.text("name").orElse("")),
                call.choice("format", Format.class).orElse(Format.SWISS),
                call.clock().orElse(usual),
                call.option("rounds").map(OptionMapping::getAsInt).orElse(0),
                call.text("starts").orElse(null));
        call.onSuccess(
                tournaments.create(plan, call.answer(false)), tournament -> messages.show(tournament.id(), call));
    }

    /** Brings back the one tournament that can be meant, and lists any others. */
    private void show(Invocation call) {
        List<Tournament> all = tournaments.in(call.place().serverId(), organisers.viewer(call)::sees, 0, LISTED + 1);
        List<Tournament> current =
                all.stream().filter(tournament -> !tournament.isOver()).toList();
        List<Tournament> here = current.stream()
                .filter(tournament ->
                        tournament.home().place().channelId() == call.place().channelId())
                .toList();
        List<Tournament> meant = here.isEmpty() ? current : here;
        if (meant.size() == 1) {
            bringBack(meant.get(0), call.answer(false), call);
        }
        if (meant.size() != 1 || all.size() > 1) {
            call.tell(list(call, 0));
        }
    }

    /** Where the card cannot go, the user gets a private one, whose buttons work as well. */
    private void bringBack(Tournament tournament, MessageRef card, Call call) {
        Optional<String> missing = call.missingPermission();
        boolean wouldExpose = call.server()
                .filter(server -> ChannelVisibility.isMorePrivate(
                        server, tournament.home().place(), call.place()))
                .isPresent();
        if (missing.isEmpty()
                && !wouldExpose
                && tournaments.bringBack(tournament.id(), card, call.userId(), false) instanceof Result.Ok) {
            messages.show(tournament.id(), call);
        } else {
            boolean mayMove = organisers.isOrganiser(call)
                    && tournament.home().place().channelId() != call.place().channelId();
            call.tell(new CardView(call.words(), tournament).fromAfar(mayMove));
            missing.filter(any -> !tournament.isOver()).ifPresent(call::tell);
        }
    }

    /** A button of its own, so that a look from a staff channel does not take the tournament away from its players. */
    private void move(Press press) {
        press.onSuccess(
                organisers
                        .find(press, press.id().number(0))
                        .then(found -> tournaments.bringBack(
                                found.id(), press.message().next(false), press.userId(), true)),
                tournament -> messages.show(tournament.id(), press));
    }

    private View list(Call call, int page) {
        Wording words = call.words();
        List<Tournament> found =
                tournaments.in(call.place().serverId(), organisers.viewer(call)::sees, page * LISTED, LISTED + 1);
        if (found.isEmpty()) {
            return View.note(words.of("tournament.list_empty"));
        }
        Page<Tournament> listed =
                new Page<>(found.stream().limit(LISTED).toList(), page, page + (found.size() > LISTED ? 2 : 1));
        StringSelectMenu.Builder menu = StringSelectMenu.create(ComponentId.write(feature(), "pick"))
                .setPlaceholder(words.of("tournament.list_pick"));
        List<String> lines = new ArrayList<>(List.of(words.of("tournament.list")));
        for (Tournament tournament : listed.items()) {
            lines.add(entry(words, tournament));
            menu.addOption(
                    Text.plain(tournament.name()),
                    ComponentId.write(feature(), "show", tournament.id()),
                    words.of("format", tournament.format()));
        }
        List<MessageTopLevelComponent> parts =
                new ArrayList<>(List.of(TextDisplay.of(String.join("\n", lines)), ActionRow.of(menu.build())));
        parts.addAll(listed.turners(words, number -> ComponentId.write(feature(), "page", number)));
        return View.of(parts);
    }

    private static String entry(Wording words, Tournament tournament) {
        TournamentText text = new TournamentText(words, tournament);
        List<Player> winners = tournament.winners();
        return words.of(
                "tournament_entry",
                tournament.state(),
                text.name(),
                words.of("format", tournament.format()),
                tournament.round(),
                tournament.rounds(),
                tournament.date() == null ? "" : TournamentText.date(tournament.date(), 'd'),
                winners.size(),
                winners.isEmpty() ? "" : text.some(winners, 2, text::name));
    }
}
