package orderandchaos.discord.admin;

import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.components.MessageTopLevelComponent;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.channel.ChannelType;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.OnOff;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Pace;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.admin.GamePicker;
import orderandchaos.play.game.Game;
import orderandchaos.play.server.ServerRules;
import orderandchaos.rules.Side;

/** The rules for games and the corrections, as the managers' panel shows them. */
record AdminView(Wording words) {
    static final String FEATURE = "admin";

    /** The menu under them shows all. */
    private static final int CHANNELS_NAMED = 4;

    List<ContainerChildComponent> rules(ServerRules rules) {
        return List.of(
                channels(rules),
                ActionRow.of(channelMenu(rules)),
                TextDisplay.of(words.of("admin.clock")),
                ActionRow.of(clockMenu(rules)),
                Section.of(
                        Button.secondary(
                                ComponentId.write(FEATURE, "cross", OnOff.of(!rules.crossServer())),
                                words.of("admin.turn", OnOff.of(!rules.crossServer()))),
                        TextDisplay.of(words.of("admin.cross", OnOff.of(rules.crossServer())))));
    }

    /** One button to a row, since a small phone has no room for two of these. */
    List<ContainerChildComponent> corrections() {
        return List.of(
                TextDisplay.of(words.of("admin.about_games")),
                row(ComponentId.write(FEATURE, "list", Correction.STOP), words.of("admin.list", Correction.STOP)),
                row(ComponentId.write(FEATURE, "list", Correction.VOID), words.of("admin.list", Correction.VOID)),
                TextDisplay.of(words.of("admin.about_leaderboards")),
                row(ListingControls.opening(), words.of("admin.listing")),
                row(ComponentId.write(FEATURE, "ask_afresh"), words.of("admin.afresh")));
    }

    View picker(Correction correction, GamePicker picker) {
        Button back = AdminPanel.buttonTo(AdminPage.CORRECTIONS, words.of("admin.back"));
        if (picker.newest().isEmpty()) {
            return View.note(words.of("admin.none", correction), back);
        }
        StringSelectMenu.Builder games = StringSelectMenu.create(ComponentId.write(FEATURE, "ask", correction))
                .setPlaceholder(words.of("list.pick"));
        picker.newest()
                .forEach(game -> games.addOption(title(game, name -> name), Long.toString(game.id()), state(game)));
        List<MessageTopLevelComponent> parts = new ArrayList<>(
                List.of(TextDisplay.of(words.of("admin.which", correction)), ActionRow.of(games.build())));
        if (!picker.older().isEmpty()) {
            parts.add(ActionRow.of(runMenu(correction, picker.older())));
        }
        parts.add(ActionRow.of(back));
        return View.of(parts);
    }

    View question(Correction correction, Game game) {
        return View.note(
                title(game, Names::bold) + "\n-# " + state(game) + "\n" + words.of("admin.question", correction)
                        + (game.setup().isMatch() ? "\n" + words.of("admin.whole_match") : ""),
                cancel(),
                Button.danger(
                        ComponentId.write(FEATURE, "apply", correction, game.id()),
                        words.of("admin.confirm", correction, number(game))));
    }

    View questionAfresh() {
        return View.note(
                words.of("admin.question_afresh"),
                cancel(),
                Button.danger(ComponentId.write(FEATURE, "afresh"), words.of("admin.confirm_afresh")));
    }

    /** When all allowed channels are gone a button allows any, since a menu that is empty already cannot be emptied. */
    private ContainerChildComponent channels(ServerRules rules) {
        if (rules.channels().isEmpty()) {
            return TextDisplay.of(words.of("admin.channels", words.of("admin.any_channel")));
        }
        if (rules.openChannels().isEmpty()) {
            return Section.of(
                    Button.secondary(ComponentId.write(FEATURE, "channels", "any"), words.of("admin.allow_any")),
                    TextDisplay.of(words.of("admin.no_channel_left")));
        }
        String named = rules.openChannels().stream()
                .limit(CHANNELS_NAMED)
                .map(Text::channel)
                .collect(Collectors.joining(" "));
        return TextDisplay.of(
                words.of("admin.channels", rules.openChannels().size() > CHANNELS_NAMED ? named + " …" : named));
    }

    private EntitySelectMenu channelMenu(ServerRules rules) {
        return EntitySelectMenu.create(ComponentId.write(FEATURE, "channels"), EntitySelectMenu.SelectTarget.CHANNEL)
                .setChannelTypes(ChannelType.TEXT, ChannelType.NEWS, ChannelType.FORUM, ChannelType.VOICE)
                .setPlaceholder(words.of("admin.pick_channels"))
                .setRequiredRange(0, SelectMenu.OPTIONS_MAX_AMOUNT)
                .setDefaultValues(rules.openChannels().stream()
                        .map(EntitySelectMenu.DefaultValue::channel)
                        .toList())
                .build();
    }

    /** Nothing is selected until a manager has chosen, since what is selected already cannot be chosen. */
    private StringSelectMenu clockMenu(ServerRules rules) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(ComponentId.write(FEATURE, "clock"));
        Stream.of(Pace.values()).forEach(pace -> menu.addOption(words.of("pace", pace), pace.code()));
        if (rules.chosenPace() != null) {
            menu.setDefaultValues(rules.pace().code());
        }
        return menu.setPlaceholder(words.of("pace", rules.pace())).build();
    }

    /** Each option's value is a component id that holds the bounds of its run. */
    private StringSelectMenu runMenu(Correction correction, List<GamePicker.Run> runs) {
        StringSelectMenu.Builder menu = StringSelectMenu.create(ComponentId.write(FEATURE, "older", correction))
                .setPlaceholder(words.of("admin.older"));
        for (GamePicker.Run run : runs) {
            menu.addOption(
                    words.of("admin.run", number(run.first()), number(run.last())),
                    ComponentId.write(
                            FEATURE, "run", run.first().id(), run.last().id()),
                    words.of("admin.run_about", run.size(), day(run.first()), day(run.last())));
        }
        return menu.build();
    }

    /** A game's number and players. Those of a quick match are anonymous to a manager, as to any stranger. */
    private String title(Game game, UnaryOperator<String> style) {
        return words.of(
                "admin.game",
                number(game),
                style.apply(Names.of(words, game, Side.ORDER, Set.of())),
                style.apply(Names.of(words, game, Side.CHAOS, Set.of())));
    }

    private String state(Game game) {
        if (game.isLive()) {
            return words.of(
                    "admin.live",
                    day(game),
                    words.side(game.mover()),
                    game.moves().size() + 1);
        }
        Side winner = game.over().winner();
        String stakes = words.of(game.setup().rated() ? "board.rated" : "board.unrated");
        return winner == null
                ? words.of("admin.over_decided", day(game), stakes)
                : words.of("admin.over", day(game), words.side(winner), stakes);
    }

    private static String number(Game game) {
        return Long.toString(game.id());
    }

    /** The day on which a game started, as plain text, since a menu cannot show Discord's timestamps. */
    private static String day(Game game) {
        return game.startedAt().atOffset(ZoneOffset.UTC).toLocalDate().toString();
    }

    private static ActionRow row(String id, String label) {
        return ActionRow.of(Button.secondary(id, label));
    }

    private Button cancel() {
        return AdminPanel.buttonTo(AdminPage.CORRECTIONS, words.of("button.cancel"));
    }
}
