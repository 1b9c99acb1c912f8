package orderandchaos.discord.interaction;

import static java.util.Objects.requireNonNull;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.Timer;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.events.interaction.GenericInteractionCreateEvent;
import net.dv8tion.jda.api.events.interaction.ModalInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.CommandAutoCompleteInteractionEvent;
import net.dv8tion.jda.api.events.interaction.command.GenericCommandInteractionEvent;
import net.dv8tion.jda.api.events.interaction.component.GenericComponentInteractionCreateEvent;
import net.dv8tion.jda.api.hooks.ListenerAdapter;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.gateway.Echoes;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Futures;
import orderandchaos.discord.work.InFlight;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Refusal;
import orderandchaos.play.Throttle;
import orderandchaos.play.UserQueues;
import orderandchaos.play.player.Players;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Takes every interaction off JDA's event thread to its handler, sees that it is answered in time, and answers faults. */
public final class Router extends ListenerAdapter {
    private static final Logger LOG = LoggerFactory.getLogger(Router.class);

    /** Discord waits 3 seconds for a first response. */
    private static final Duration PATIENCE = Duration.ofSeconds(2);

    private final Map<String, Command> commands;
    private final Map<String, Controls> controls;
    private final Players players;
    private final Throttle throttle;
    private final MessageSender sender;
    private final Echoes echoes;
    private final Workers workers;
    private final UserQueues queues;
    private final Clock clock;
    private final Timer answers;
    private final Faults faults;

    private volatile boolean closing;

    public Router(
            List<Handler> handlers,
            Players players,
            PlaySettings settings,
            MessageSender sender,
            Echoes echoes,
            Workers workers,
            Clock clock,
            MeterRegistry meters) {
        this.commands = only(Command.class, handlers)
                .flatMap(command -> definitions(command).map(definition -> Map.entry(definition.getName(), command)))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue));
        this.controls = only(Controls.class, handlers).collect(Collectors.toMap(Controls::feature, feature -> feature));
        this.players = players;

        this.throttle = new Throttle(Refusal.Rate.COMMANDS, settings.commandsPerMinute(), Duration.ofMinutes(1), clock);
        this.sender = sender;
        this.echoes = echoes;
        this.workers = workers;
        this.queues = new UserQueues(workers.handlers());
        this.clock = clock;
        this.answers = Timer.builder("oac.interactions")
                .description("From a command or click to its answer")
                .register(meters);
        this.faults = new Faults(meters);
    }

    /** From now on players are asked to try again, so that what is in flight can end. */
    public void close() {
        closing = true;
    }

    List<CommandData> definitions() {
        return commands.values().stream()
                .distinct()
                .flatMap(Router::definitions)
                .toList();
    }

    @Override
    public void onGenericCommandInteraction(GenericCommandInteractionEvent event) {
        Invocation call = new Invocation(event.getInteraction(), replyTo(event), faults);
        dispatch(
                call,
                () -> throttle.use(call.userId()).ifPresentOrElse(call::refuse, () -> {
                    known(commands.get(event.getName())).run(call);
                }));
    }

    @Override
    public void onGenericComponentInteractionCreate(GenericComponentInteractionCreateEvent event) {
        route(new Press(event.getInteraction(), event.getMessage(), replyTo(event), faults));
    }

    /** Every form is opened by a button, and so has a message. */
    @Override
    public void onModalInteraction(ModalInteractionEvent event) {
        route(new Press(event.getInteraction(), requireNonNull(event.getMessage()), replyTo(event), faults));
    }

    private void route(Press press) {
        dispatch(press, () -> {
            known(controls.get(press.id().feature())).press(press);
        });
    }

    @Override
    public void onCommandAutoCompleteInteraction(CommandAutoCompleteInteractionEvent event) {
        workers.handlers()
                .execute(() -> workers.inFlight()
                        .track(event.replyChoiceStrings(suggestions(event)).submit()));
    }

    private List<String> suggestions(CommandAutoCompleteInteractionEvent event) {
        try {
            Origin origin = new Origin(event);
            long userId = event.getUser().getIdLong();
            Locale chosen = players.chosenLanguage(userId).orElse(null);
            return known(commands.get(event.getName()))
                    .suggest(
                            userId,
                            origin.place(),
                            Wording.in(chosen == null ? origin.userLanguage() : chosen),
                            event.getFocusedOption().getValue())
                    .stream()
                    .limit(OptionData.MAX_CHOICES)
                    .toList();
        } catch (RuntimeException e) {
            LOG.error("Fault in the autocomplete of /{}", event.getName(), e);
            return List.of();
        }
    }

    private <E extends GenericInteractionCreateEvent & IReplyCallback> Reply replyTo(E event) {
        // A shutdown does not wait for its own refusals, which in a busy bot would never end.
        return new Reply(
                event, new Origin(event), echoes, clock.instant(), closing ? new InFlight() : workers.inFlight());
    }

    private void dispatch(Call call, Runnable handler) {
        Reply reply = call.reply();
        if (closing) {
            call.tell(call.words().of("fault.restarting"));
            return;
        }
        long start = System.nanoTime();
        CompletableFuture<Void> answered = new CompletableFuture<>();
        workers.inFlight().track(answered);
        sender.holdUntil(reply.token(), answered);
        Future<?> deferral = workers.after(PATIENCE, reply::defer);
        queues.run(call.userId(), () -> {
            try {
                guard(call, handler);
            } finally {
                deferral.cancel(false);
                reply.defer();
                Futures.always(reply.settled(), failure -> {
                    answers.record(System.nanoTime() - start, TimeUnit.NANOSECONDS);
                    answered.complete(null);
                });
            }
        });
    }

    private void guard(Call call, Runnable handler) {
        try {
            Locale community = call.reply().origin().serverLanguage().orElse(null);
            call.reply().useLanguages(players.note(call.person(), call.place(), community));
            handler.run();
        } catch (RuntimeException | Error e) {
            call.fail(e);
        }
    }

    private static Stream<CommandData> definitions(Command command) {
        return Stream.concat(Stream.of(command.definition()), command.inMemberMenu().stream());
    }

    private static <T> Stream<T> only(Class<T> type, List<Handler> handlers) {
        return handlers.stream().filter(type::isInstance).map(type::cast);
    }

    private static <T> T known(@Nullable T handler) {
        if (handler == null) {
            throw new ComponentId.UnknownException();
        }
        return handler;
    }
}
