package orderandchaos.discord.interaction;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.exceptions.RateLimitedException;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.Command;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.utils.data.DataObject;
import orderandchaos.discord.gateway.Application;
import orderandchaos.discord.gateway.Gateway;
import orderandchaos.discord.text.CommandMentions;
import orderandchaos.discord.work.Workers;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Brings Discord's list of the bot's commands up to date, in the background. A failure does not end the bot: the
 * earlier commands still work, and restarting over and over would use up the day's logins.
 */
public final class Registration {
    private static final Logger LOG = LoggerFactory.getLogger(Registration.class);
    private static final Duration RETRY = Duration.ofMinutes(1);

    private final Gateway gateway;
    private final List<CommandData> commands;
    private final Clock clock;
    private volatile Instant nextTry = Instant.MIN;

    public Registration(Gateway gateway, Application application, Router router, Clock clock) {
        this(
                gateway,
                router.definitions().stream()
                        .map(command -> reaching(command, application))
                        .toList(),
                clock);
    }

    Registration(Gateway gateway, List<CommandData> commands, Clock clock) {
        this.gateway = gateway;
        this.commands = commands;
        this.clock = clock;
    }

    /** Starts a try if one is due. The future completes when that try is over. */
    public CompletableFuture<?> ensure() {
        if (clock.instant().isBefore(nextTry)) {
            return CompletableFuture.completedFuture(true);
        }
        nextTry = Instant.MAX;
        return CompletableFuture.runAsync(
                this::attempt,
                task -> Workers.threads("commands").newThread(task).start());
    }

    /** Every request is made with {@code complete(false)}, or JDA would sit out a 429 of minutes without a word. */
    private void attempt() {
        try {
            List<Command> registered = gateway.anyShard().retrieveCommands(true).complete(false);
            noteIds(registered);
            update(registered);
        } catch (RateLimitedException e) {
            retryAfter(Duration.ofMillis(e.getRetryAfter()), "it limits how often they may change");
        } catch (RuntimeException e) {
            retryAfter(RETRY, e.getMessage());
        }
    }

    private void update(List<Command> registered) throws RateLimitedException {
        // JDA cannot describe the Entry Point command of Activities, and Discord refuses a whole set without it.
        List<Command> known = registered.stream()
                .filter(command -> command.getType() != Command.Type.UNKNOWN)
                .toList();
        List<Map<String, Object>> present = known.stream()
                .map(CommandData::fromCommand)
                .map(Registration::json)
                .toList();
        List<CommandData> changed = commands.stream()
                .filter(command -> !present.contains(json(command)))
                .toList();
        List<Command> retired = known.stream()
                .filter(old ->
                        commands.stream().noneMatch(command -> command.getName().equals(old.getName())))
                .toList();
        if (changed.isEmpty() && retired.isEmpty()) {
            return;
        }
        JDA discord = gateway.anyShard();
        if (known.size() == registered.size()) {
            noteIds(discord.updateCommands().addCommands(commands).complete(false));
            return;
        }
        for (CommandData command : changed) {
            noteIds(List.of(discord.upsertCommand(command).complete(false)));
        }
        for (Command command : retired) {
            command.delete().complete(false);
        }
    }

    private void noteIds(List<Command> registered) {
        registered.forEach(command -> CommandMentions.note(command.getName(), command.getId()));
    }

    private void retryAfter(Duration wait, @Nullable String reason) {
        LOG.warn("Discord did not take the commands, and is asked again in {} s: {}", wait.toSeconds(), reason);
        nextTry = clock.instant().plus(wait);
    }

    /** A definition as plain maps and lists, which can be compared. */
    private static Map<String, Object> json(CommandData command) {
        return DataObject.fromJson(command.toData().toJson()).toMap();
    }

    /** Discord refuses the whole set if it names user installs and the application has them off. */
    private static CommandData reaching(CommandData command, Application application) {
        boolean serversOnly = command.getContexts().equals(Set.of(InteractionContextType.GUILD));
        return application.userInstall() && !serversOnly
                ? command.setIntegrationTypes(IntegrationType.ALL).setContexts(InteractionContextType.ALL)
                : command;
    }
}
