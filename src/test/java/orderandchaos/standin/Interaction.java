package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One command, click or autocomplete, and how far the bot has got with it. */
final class Interaction {
    private static final Duration TOKEN_LIFE = Duration.ofMinutes(15);

    enum Type {
        COMMAND(2),
        COMPONENT(3),
        AUTOCOMPLETE(4),
        FORM(5);

        final int code;

        Type(int code) {
            this.code = code;
        }
    }

    final long id;
    final Type type;
    final User user;
    final Channel channel;
    final String name;
    final Message clicked;
    final int editsWhenClicked;
    final Instant created;
    final boolean botWasInChannel;
    final long sentNanos = System.nanoTime();
    final List<Message> followUps = new ArrayList<>(0);
    Reply.Kind answer;
    Message original;
    JsonNode form;
    List<Reply.Suggestion> suggestions = List.of();
    /** Why no answer will come, or null. */
    String failure;
    /** Whether the test got in the bot's way, so that a late or repeated request is no breach. */
    boolean excused;

    /** Dropped once complete, so that a live token does not keep an old board in memory. */
    private CompletableFuture<Snapshot> shown = new CompletableFuture<>();

    Interaction(Type type, User user, Channel channel, String name, Message clicked) {
        this.type = type;
        this.user = user;
        this.channel = channel;
        this.name = name;
        this.clicked = clicked;
        editsWhenClicked = clicked == null ? 0 : clicked.snapshot().edits();
        id = channel.world.nextId();
        created = channel.world.clock.instant();
        botWasInChannel = channel.hasBot() && !channel.shutsBotOut();
    }

    boolean hasExpired() {
        return !channel.world.clock.instant().isBefore(created.plus(TOKEN_LIFE));
    }

    Reply reply() {
        return new Reply(this, shown);
    }

    /** Notes the first thing that the user saw come of this interaction. */
    void show(Snapshot snapshot) {
        if (shown != null) {
            shown.complete(snapshot);
            shown = null;
        }
    }

    /** An error that is the bot's fault, unless this interaction is excused. */
    ApiError error(int status, int code, Breach.Kind kind, String problem) {
        return new ApiError(status, code, this + " " + problem, excused ? null : kind);
    }

    @Override
    public String toString() {
        return user + "'s " + (clicked != null ? "click on " : "/") + name + " in " + channel;
    }
}
