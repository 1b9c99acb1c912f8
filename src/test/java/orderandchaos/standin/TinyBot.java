package orderandchaos.standin;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.Container;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.channel.middleman.MessageChannel;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.SlashCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericComponentInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericSelectMenuInteractionEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import net.dv8tion.jda.api.requests.GatewayIntent;
import net.dv8tion.jda.api.requests.RestConfig;
import net.dv8tion.jda.api.sharding.DefaultShardManagerBuilder;
import net.dv8tion.jda.api.sharding.ShardManager;
import net.dv8tion.jda.api.utils.ConcurrentSessionController;

/** A real JDA whose answers each test scripts. Unscripted, a command posts a board and a click redraws it. */
final class TinyBot extends ListenerAdapter implements AutoCloseable {
    volatile Consumer<SlashCommandInteractionEvent> onCommand =
            event -> event.replyComponents(board("new")).useComponentsV2().queue();
    volatile Consumer<GenericComponentInteractionCreateEvent> onClick =
            event -> event.editComponents(board(event.getUser().getName() + " used " + choice(event)))
                    .useComponentsV2()
                    .queue();
    final ShardManager shards;

    TinyBot(Discord discord, String token, GatewayIntent... intents) {
        shards = DefaultShardManagerBuilder.createLight(token, List.of(intents))
                .setEventPassthrough(true)
                .setRestConfig(new RestConfig().setBaseUrl(discord.apiUrl()))
                .setSessionController(new StandInGateway())
                .setEnableShutdownHook(false)
                .setUseShutdownNow(true)
                .addEventListeners(this)
                .build();
    }

    static TinyBot connect(Discord discord) {
        TinyBot bot = new TinyBot(discord, discord.token());
        bot.jda().updateCommands().addCommands(commands()).complete();
        discord.awaitReady();
        return bot;
    }

    /** Exactly 40 components. */
    static Container board(String text) {
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(TextDisplay.of(text));
        parts.add(ActionRow.of(StringSelectMenu.create("symbol")
                .addOption("Place X", "X", Emoji.fromUnicode("❌"))
                .addOption("Place O", "O", Emoji.fromUnicode("⭕"))
                .setDefaultValues("X")
                .build()));
        for (int row = 1; row <= 6; row++) {
            parts.add(buttons("A" + row, "B" + row, "C" + row, "D" + row));
        }
        parts.add(buttons("Show E-F", "Hint", "Undo", "Resign", "Rematch"));
        return Container.of(parts);
    }

    JDA jda() {
        return shards.getShardById(0);
    }

    MessageChannel channel(Channel channel) {
        return Patience.await()
                .pollInterval(Duration.ofMillis(2))
                .until(() -> shards.getChannelById(MessageChannel.class, channel.id()), Objects::nonNull);
    }

    @Override
    public void onSlashCommandInteraction(SlashCommandInteractionEvent event) {
        onCommand.accept(event);
    }

    @Override
    public void onGenericComponentInteractionCreate(GenericComponentInteractionCreateEvent event) {
        onClick.accept(event);
    }

    @Override
    public void onCommandAutoCompleteInteraction(CommandAutoCompleteInteractionEvent event) {
        String typed = event.getFocusedOption().getValue();
        event.replyChoiceStrings(typed + "1", typed + "2").queue();
    }

    @Override
    public void close() {
        shards.shutdown();
    }

    private static ActionRow buttons(String... labels) {
        return ActionRow.of(Stream.of(labels)
                .map(label -> Button.secondary("id:" + label, label).withDisabled(label.equals("Undo")))
                .toList());
    }

    private static Object choice(GenericComponentInteractionCreateEvent event) {
        return event instanceof GenericSelectMenuInteractionEvent<?, ?> menu
                ? menu.getValues()
                : event.getComponentId();
    }

    private static List<SlashCommandData> commands() {
        return List.of(
                Commands.slash("play", "Play")
                        .setContexts(InteractionContextType.ALL)
                        .setIntegrationTypes(IntegrationType.ALL)
                        .addOption(OptionType.USER, "opponent", "Whom")
                        .addOption(OptionType.BOOLEAN, "rated", "Whether")
                        .addOptions(new OptionData(OptionType.STRING, "side", "Which").addChoice("Order", "order")),
                Commands.slash("move", "Move").addOption(OptionType.STRING, "cell", "Where", true, true),
                Commands.slash("admin", "Manage")
                        .setContexts(InteractionContextType.GUILD)
                        .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER))
                        .addSubcommands(
                                new SubcommandData("allow", "Allow").addOption(OptionType.CHANNEL, "in", "Where")));
    }

    /** After a failed connect JDA would otherwise fall back on Discord's own gateway. */
    private static final class StandInGateway extends ConcurrentSessionController {
        private volatile String url;

        @Override
        public ShardedGateway getShardedGateway(JDA jda) {
            ShardedGateway gateway = super.getShardedGateway(jda);
            url = gateway.getUrl();
            return gateway;
        }

        @Override
        public String getGateway() {
            return url;
        }
    }
}
