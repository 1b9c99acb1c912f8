package orderandchaos.discord.interaction;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import net.dv8tion.jda.api.interactions.callbacks.IMessageEditCallback;
import net.dv8tion.jda.api.interactions.callbacks.IModalCallback;
import net.dv8tion.jda.api.interactions.callbacks.IReplyCallback;
import net.dv8tion.jda.api.modals.Modal;
import net.dv8tion.jda.api.requests.ErrorResponse;
import net.dv8tion.jda.api.requests.Route;
import net.dv8tion.jda.api.requests.restaction.interactions.InteractionCallbackAction;
import net.dv8tion.jda.api.utils.data.DataObject;
import orderandchaos.discord.delivery.Routes;
import orderandchaos.discord.gateway.Echoes;
import orderandchaos.discord.gateway.JdaInternals;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Futures;
import orderandchaos.discord.work.InFlight;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.MessageRef.InteractionToken;
import orderandchaos.play.player.LanguageTable.LanguageChoices;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The answers to one interaction. Discord takes one first response; whatever comes after it, or after a deferral,
 * becomes an edit or a follow-up. Answers land in the order in which they were given.
 */
public final class Reply {
    private static final Logger LOG = LoggerFactory.getLogger(Reply.class);

    private enum State {
        UNANSWERED,
        /** A command was deferred, and shows a private placeholder. */
        THINKING,
        ANSWERED
    }

    private final IReplyCallback interaction;
    private final Origin origin;
    private final Routes routes;
    private final Echoes echoes;
    private final InteractionToken token;

    private final InFlight inFlight;
    private volatile LanguageChoices chosen = new LanguageChoices(null, null, null);
    private State state = State.UNANSWERED;
    private CompletableFuture<?> latest = CompletableFuture.completedFuture(0L);

    Reply(IReplyCallback interaction, Origin origin, Echoes echoes, Instant now, InFlight inFlight) {
        this.interaction = interaction;
        this.origin = origin;
        this.routes = new Routes(interaction.getJDA());
        this.echoes = echoes;
        this.token = new InteractionToken(interaction.getToken(), now.plus(InteractionToken.LIFE), true);

        this.inFlight = inFlight;
    }

    /** Posts a new message, and gives the means to reach it. Discord may make it private although it is not {@code hidden}. */
    public synchronized CompletableFuture<MessageRef> send(View view, boolean hidden) {
        if (isFree(hidden)) {
            return advance() == State.UNANSWERED
                    ? next(() -> reply(view, hidden))
                    : next(() -> routes.edit(token, 0, view)).thenApply(id -> ref(id, true));
        }
        if (advance() == State.THINKING) {
            // A follow-up would take the private placeholder's place unless that is filled first.
            logIfFails(next(() -> routes.edit(token, 0, View.note(words(true).of("reply.below")))));
        }
        return next(() -> routes.followUp(token, view, hidden))
                .thenApply(sent -> ref(0, hidden).next(sent.isEphemeral()).withId(sent.getIdLong()));
    }

    /** Like {@link #send}, but only as the interaction's own message: a follow-up can land twice. */
    public synchronized Optional<CompletableFuture<MessageRef>> sendAsOriginal(View view, boolean hidden) {
        return isFree(hidden) ? Optional.of(send(view, hidden)) : Optional.empty();
    }

    /** Replaces the clicked message; for a command, its first answer, which is private if this is that answer. */
    public synchronized CompletableFuture<?> update(View view) {
        if (advance() != State.UNANSWERED) {
            return next(() -> routes.edit(token, 0, view));
        }
        if (!(interaction instanceof IMessageEditCallback click)) {
            return next(() -> reply(view, true));
        }
        return next(() -> Routes.orWithoutPictures(
                        echoes.without(token.secret(), view.asEdit(click.deferEdit()))
                                .thenApply(hook -> 0L),
                        view,
                        plain -> routes.answerAgain(
                                click, InteractionCallbackAction.ResponseType.MESSAGE_UPDATE, plain, false))
                .exceptionallyCompose(this::acknowledgeIfBlocked));
    }

    /** Opens a form, which only the first answer can. After a deferral the user is asked to press again. */
    public synchronized void ask(Modal form) {
        if (state == State.UNANSWERED && interaction instanceof IModalCallback click) {
            state = State.ANSWERED;
            logIfFails(next(() -> click.replyModal(form).submit()));
        } else {
            sendOrLog(View.note(words(true).of("reply.press_again")), true);
        }
    }

    public void sendOrLog(View view, boolean hidden) {
        logIfFails(send(view, hidden));
    }

    /** Buys time, unless an answer has been given: a click is deferred as an update, a command privately. */
    public synchronized void defer() {
        if (state != State.UNANSWERED) {
            return;
        }
        if (interaction instanceof IMessageEditCallback click) {
            state = State.ANSWERED;
            logIfFails(next(() -> click.deferEdit().submit()));
        } else {
            state = State.THINKING;
            logIfFails(next(() -> interaction.deferReply(true).submit()));
        }
    }

    /** Counts further work as part of answering. That work must not itself wait for this interaction's token. */
    public synchronized void includes(CompletableFuture<?> work) {
        latest = CompletableFuture.allOf(latest, work).exceptionally(failure -> null);
    }

    /** Whether that message is the one that this interaction's token stands for. */
    public boolean isFor(MessageRef ref) {
        return ref.token() != null
                && ref.token().original()
                && ref.token().secret().equals(token.secret());
    }

    /** Until this is called, answers are in the languages that Discord gives. */
    public void useLanguages(LanguageChoices choices) {
        chosen = choices;
    }

    Wording words(boolean hidden) {
        Optional<Locale> ofServer =
                hidden ? Optional.empty() : Optional.ofNullable(chosen.server()).or(origin::serverLanguage);
        return Wording.in(ofServer.or(() -> Optional.ofNullable(chosen.user())).orElseGet(origin::userLanguage));
    }

    /** A message that this interaction's token stands for. */
    MessageRef ref(long messageId, boolean hidden) {
        return new MessageRef(
                origin.place(), messageId, hidden, token, words(hidden).language());
    }

    Origin origin() {
        return origin;
    }

    InteractionToken token() {
        return token;
    }

    /** Completes when every answer given so far has landed or failed. */
    synchronized CompletableFuture<?> settled() {
        return latest;
    }

    /** Whether the interaction's own message can still become such a one. */
    private boolean isFree(boolean hidden) {
        return state == State.UNANSWERED || (state == State.THINKING && hidden);
    }

    private CompletableFuture<MessageRef> reply(View view, boolean hidden) {
        CompletableFuture<MessageRef> posted = view.asNew(interaction.deferReply(hidden))
                .submit()
                .thenApply(hook -> requireNonNull(hook.getCallbackResponse().getMessage()))
                .thenApply(sent -> ref(sent.getIdLong(), sent.isEphemeral()));
        return Routes.orWithoutPictures(
                posted,
                view,
                plain -> routes.answerAgain(
                                interaction,
                                InteractionCallbackAction.ResponseType.CHANNEL_MESSAGE_WITH_SOURCE,
                                plain,
                                hidden)
                        .thenApply(id -> ref(id, hidden)));
    }

    /** A blocked update leaves the click unanswered, and its token of no use for saying why. The update still fails. */
    private CompletableFuture<Long> acknowledgeIfBlocked(Throwable failure) {
        if (!Routes.is(failure, ErrorResponse.MESSAGE_BLOCKED_BY_AUTOMOD)) {
            return CompletableFuture.failedFuture(failure);
        }
        return JdaInternals.request(
                        interaction.getJDA(),
                        Route.Interactions.CALLBACK.compile(interaction.getId(), interaction.getToken()),
                        DataObject.empty()
                                .put("type", InteractionCallbackAction.ResponseType.DEFERRED_MESSAGE_UPDATE.getRaw()),
                        Set.of())
                .thenCompose(any -> CompletableFuture.failedFuture(failure));
    }

    private State advance() {
        State before = state;
        state = State.ANSWERED;
        return before;
    }

    private <T> CompletableFuture<T> next(Supplier<CompletableFuture<T>> request) {
        CompletableFuture<T> sent = latest.thenCompose(any -> request.get());
        latest = sent.handle((value, failure) -> {
            if (failure != null && Routes.is(failure, ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED)) {
                LOG.warn(
                        "Interaction {} was already acknowledged. If this keeps happening, the likely cause is a second bot"
                                + " that runs on this token with a database of its own: stop it, or reset the token.",
                        interaction.getId());
            }
            return true;
        });
        inFlight.track(latest);
        return sent;
    }

    /** Logs it if that answer does not arrive. */
    public void logIfFails(CompletableFuture<?> answer) {
        Futures.always(answer, failure -> {
            if (failure != null && !Routes.is(failure, ErrorResponse.INTERACTION_ALREADY_ACKNOWLEDGED)) {
                LOG.warn(
                        "An answer to interaction {} did not arrive: {}",
                        interaction.getId(),
                        Futures.cause(failure).toString());
            }
        });
    }
}
