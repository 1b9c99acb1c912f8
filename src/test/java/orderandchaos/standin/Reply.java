package orderandchaos.standin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;

/** What came of one action. Every question about it first waits for the answer. */
public final class Reply {
    /** The bot's first answer. */
    public enum Kind {
        MESSAGE,
        DEFERRED_MESSAGE,
        DEFERRED_UPDATE,
        UPDATE,
        SUGGESTIONS,
        FORM
    }

    /** One autocomplete choice. */
    public record Suggestion(String name, String value) {}

    /** A deferred update need not lead to anything, so the wait for its effect is short and cannot fail. */
    private static final Duration UPDATE_GRACE = Duration.ofSeconds(2);

    private final World world;
    private final Interaction interaction;
    private final CompletableFuture<Snapshot> shown;
    private boolean graceSpent;

    Reply(Interaction interaction, CompletableFuture<Snapshot> shown) {
        world = interaction.channel.world;
        this.interaction = interaction;
        this.shown = shown;
    }

    /** Waits for the answer, and after a deferral for the edit or follow-up that fills it in. */
    public Reply await() {
        synchronized (world) {
            Kind kind = kind();
            if (kind == Kind.DEFERRED_MESSAGE) {
                world.await(
                        () -> shown.isDone() || interaction.original.isDeleted(),
                        () -> interaction + " was deferred and never filled in");
            } else if (kind == Kind.DEFERRED_UPDATE && !graceSpent) {
                world.waitUntil(shown::isDone, UPDATE_GRACE);
                graceSpent = true;
            }
            return this;
        }
    }

    /** Waits for the first answer or its deadline, and says which came. For runs in which answers may be lost. */
    public boolean wasAnswered() {
        synchronized (world) {
            Duration left = world.interactions.timeLeft(interaction, System.nanoTime());
            if (!world.waitUntil(() -> interaction.answer != null || interaction.failure != null, left)) {
                world.interactions.miss(interaction);
            }
            return interaction.answer != null;
        }
    }

    /** Waits for the first answer only. */
    public Kind kind() {
        synchronized (world) {
            if (!wasAnswered()) {
                String clicked = interaction.clicked == null ? "" : "\n" + interaction.clicked;
                throw world.failure(interaction + " " + interaction.failure + clicked);
            }
            return interaction.answer;
        }
    }

    /** What the user first saw come of the action: a new message, or the clicked one redrawn. */
    public Snapshot snapshot() {
        if (await().kind() == Kind.DEFERRED_UPDATE && !shown.isDone()) {
            return interaction.clicked.snapshot();
        }
        world.await(shown::isDone, () -> interaction + " led to no message");
        return shown.join();
    }

    /** The live message of {@link #snapshot}. */
    public Message message() {
        return snapshot().message();
    }

    public String text() {
        return snapshot().text();
    }

    public boolean isPrivate() {
        return snapshot().isPrivate();
    }

    /** Sends the modal that the click has opened. Fields go by their ids, and the others keep what they held. */
    public Reply submit(Map<String, String> typed) {
        if (kind() != Kind.FORM) {
            throw world.failure(interaction + " opened no modal");
        }
        List<ObjectNode> fields = Json.list(interaction.form.path("components")).stream()
                .map(label -> label.path("component"))
                .map(input -> {
                    String id = Json.text(input, "custom_id");
                    return Json.object(
                            "type",
                            18,
                            "id",
                            1,
                            "component",
                            Json.object(
                                    "type",
                                    4,
                                    "id",
                                    2,
                                    "custom_id",
                                    id,
                                    "value",
                                    typed.getOrDefault(id, input.path("value").asText(""))));
                })
                .toList();
        ObjectNode data = Json.object("custom_id", Json.text(interaction.form, "custom_id"))
                .set("components", Json.array(fields));
        return world.interactions
                .send(
                        Interaction.Type.FORM,
                        interaction.user,
                        interaction.channel,
                        data,
                        interaction.clicked.snapshot())
                .await();
    }

    /** The follow-up messages so far. */
    public List<Message> followUps() {
        return world.get(() -> List.copyOf(interaction.followUps));
    }

    /** Waits for the first follow-up. */
    public Message awaitFollowUp() {
        world.await(() -> !interaction.followUps.isEmpty(), () -> "No follow-up came to " + this);
        return followUps().get(0);
    }

    /** Calls back with {@link #snapshot} once there is one, without waiting. Do not wait in there. */
    public Reply onShown(Consumer<Snapshot> listener) {
        var unused = shown.thenAccept(snapshot -> world.callBack(() -> listener.accept(snapshot)));
        return this;
    }

    /** The value of {@link System#nanoTime} at the action; {@link Snapshot#nanoTime} gives the other end. */
    public long sentNanos() {
        return interaction.sentNanos;
    }

    List<Suggestion> suggestions() {
        return await().interaction.suggestions;
    }

    @Override
    public String toString() {
        return interaction + (shown.isDone() ? "\n" + shown.join() : "");
    }
}
