package orderandchaos.discord;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import net.dv8tion.jda.api.interactions.IntegrationType;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Tells Discord the bot's commands. A failure does not end the bot: the earlier commands still work, and restarting
 * over and over would use up the day's logins.
 */
public final class Registration {
    private static final Logger LOG = LoggerFactory.getLogger(Registration.class);
    private static final Duration RETRY = Duration.ofMinutes(1);

    private final Gateway gateway;
    private final List<SlashCommandData> commands;
    private final Clock clock;
    private volatile Instant nextTry = Instant.MIN;

    public Registration(Gateway gateway, Application application, Router router, Clock clock) {
        this.gateway = gateway;
        this.commands = router.definitions().stream()
                .map(command -> reaching(command, application))
                .toList();
        this.clock = clock;
    }

    /** Makes a try if one is due, and completes when that is over. */
    public CompletableFuture<?> ensure() {
        if (clock.instant().isBefore(nextTry)) {
            return CompletableFuture.completedFuture(true);
        }
        nextTry = Instant.MAX;
        return gateway.anyShard()
                .updateCommands()
                .addCommands(commands)
                .submit()
                .exceptionally(failure -> {
                    LOG.warn(
                            "Discord did not take the commands, and is asked again in a minute: {}",
                            Futures.cause(failure).getMessage());
                    nextTry = clock.instant().plus(RETRY);
                    return List.of();
                });
    }

    /** Discord refuses the whole set if it names user installs and the application has them off. */
    private static SlashCommandData reaching(SlashCommandData command, Application application) {
        boolean serversOnly = command.getContexts().equals(Set.of(InteractionContextType.GUILD));
        return application.userInstall() && !serversOnly
                ? command.setIntegrationTypes(IntegrationType.ALL).setContexts(InteractionContextType.ALL)
                : command;
    }
}
