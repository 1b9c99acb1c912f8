package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** Sends interactions to the bot, and keeps their tokens and deadlines. */
final class Interactions {
    private static final int TOKENS_KEPT_WITHOUT_HISTORY = 100_000;
    private static final String TOKEN_PREFIX = "token-";

    Duration answerLimit = Duration.ofSeconds(3);

    private final World world;
    private final Map<String, Interaction> byToken = new LinkedHashMap<>();
    private final Set<Interaction> unanswered = new LinkedHashSet<>();

    Interactions(World world) {
        this.world = world;
    }

    /** Sends an interaction. {@code seen} is the clicked message as the user saw it, or null for a command. */
    Reply send(Interaction.Type type, User user, Channel channel, ObjectNode data, Snapshot seen) {
        synchronized (world) {
            channel.reopen();
            String name = Json.text(data, seen == null ? "name" : "custom_id");
            Interaction interaction = new Interaction(type, user, channel, name, seen == null ? null : seen.message());
            String token = TOKEN_PREFIX + interaction.id;
            byToken.put(token, interaction);
            if (!world.keepsHistory && byToken.size() > TOKENS_KEPT_WITHOUT_HISTORY) {
                byToken.remove(byToken.keySet().iterator().next());
            }
            expire();
            unanswered.add(interaction);
            long route = channel.server == null ? 0 : channel.server.id();
            interaction.excused = !world.gateway.isConnected(route);
            JsonNode payload = Payloads.interaction(interaction, token, data, seen);
            if (!world.application.usesGateway() || !world.gateway.dispatch(route, "INTERACTION_CREATE", payload)) {
                fail(interaction, "never reached the bot");
            }
            return interaction.reply();
        }
    }

    Optional<Interaction> find(String token) {
        return Optional.ofNullable(byToken.get(token));
    }

    /** Whether a click on the message has gone without an answer since that interaction. */
    boolean hasFailedClick(Message message, Interaction since) {
        return byToken.values().stream()
                .anyMatch(click -> message.equals(click.clicked) && click.id > since.id && click.answer == null);
    }

    Duration timeLeft(Interaction interaction, long nowNanos) {
        return answerLimit.minusNanos(nowNanos - interaction.sentNanos);
    }

    void answered(Interaction interaction, Reply.Kind answer) {
        interaction.answer = answer;
        interaction.failure = null;
        unanswered.remove(interaction);
    }

    void fail(Interaction interaction, String reason) {
        interaction.failure = reason;
        unanswered.remove(interaction);
    }

    /** Excuses the open interactions on a connection that has ended: the bot may never have seen them. */
    void excuseOpen(Predicate<Long> onThatConnection) {
        expire();
        unanswered.stream()
                .filter(open -> onThatConnection.test(open.channel.server == null ? 0 : open.channel.server.id()))
                .forEach(open -> open.excused = true);
    }

    void awaitAnswers() {
        world.waitUntil(() -> unanswered.stream().allMatch(open -> open.excused), answerLimit);
        expire();
    }

    /** Gives up on the interactions whose time has run out. */
    void expire() {
        long now = System.nanoTime();
        while (!unanswered.isEmpty()) {
            Interaction oldest = unanswered.iterator().next();
            if (!timeLeft(oldest, now).isNegative()) {
                return;
            }
            miss(oldest);
        }
    }

    void miss(Interaction interaction) {
        if (interaction.failure == null) {
            fail(interaction, "was not answered within " + answerLimit.toMillis() + " ms");
            if (!interaction.excused) {
                world.breach(Breach.Kind.NO_ANSWER_IN_TIME, interaction + " " + interaction.failure);
            }
        }
    }
}
