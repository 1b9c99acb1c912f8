package orderandchaos.standin;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** A live message: it always shows its latest edit. */
public final class Message implements View {
    final Channel channel;
    final User author;
    final User privateTo;
    final Instant postedAt;
    /** Clicks that were acknowledged with a deferred update, and are shown by the next edit. */
    final List<Interaction> awaitingEdit = new ArrayList<>(0);

    /** The interaction whose token the bot last wrote this message with, or null. */
    Interaction lastWrittenBy;

    private final World world;
    private final long id;
    private final Set<User> pinged;
    private final List<Snapshot> history = new ArrayList<>(0);
    private final List<Consumer<Snapshot>> listeners = new ArrayList<>(0);
    private volatile Snapshot current;
    private volatile boolean deleted;

    private Message(Channel channel, User author, User privateTo, Set<User> pinged) {
        this.channel = channel;
        this.author = author;
        this.privateTo = privateTo;
        this.pinged = privateTo == null ? pinged : Set.of();
        world = channel.world;
        id = world.nextId();
        postedAt = world.clock.instant();
    }

    static Message post(Channel channel, User author, User privateTo, Body body, Set<User> mentioned) {
        Message message = new Message(channel, author, privateTo, mentioned);
        channel.messages.add(message);
        message.pinged.forEach(user -> user.ping(message));
        message.show(body);
        return message;
    }

    public long id() {
        return id;
    }

    /** Whom the message notified when it was posted. Private messages, edits and fill-ins notify nobody. */
    public Set<User> pinged() {
        return pinged;
    }

    public boolean isDeleted() {
        return deleted;
    }

    /** Deletes the message as a moderator would, or dismisses a private one. The bot is not told. */
    public void delete() {
        world.change(() -> {
            deleted = true;
            world.forget(this);
        });
    }

    /** Every look that the message has had, oldest first. */
    public List<Snapshot> history() {
        return world.get(() -> world.keepsHistory ? List.copyOf(history) : List.of(current));
    }

    /** Waits until the message matches, and returns it as it then looked. */
    public Snapshot await(Predicate<? super Snapshot> wanted) {
        return await(wanted, "matched");
    }

    public Snapshot awaitText(String text) {
        return await(seen -> seen.text().contains(text), "said '" + text + "'");
    }

    public Snapshot awaitButton(String label) {
        return await(seen -> seen.hasButton(label) && seen.button(label).enabled(), "offered '" + label + "'");
    }

    public void awaitDeleted() {
        world.await(() -> deleted, () -> "This message was never deleted:\n" + this);
    }

    /** Calls back after each edit, in order and on one thread. Do not wait in there. */
    public void onChange(Consumer<Snapshot> listener) {
        world.change(() -> listeners.add(listener));
    }

    @Override
    public Snapshot snapshot() {
        return current;
    }

    @Override
    public Channel channel() {
        return channel;
    }

    boolean isSeenBy(User user) {
        return channel.admits(user) && (privateTo == null || privateTo.equals(user));
    }

    /** Applies the bot's edit, whichever route it came by. */
    void edit(JsonNode changes, List<Attachment> uploads) {
        if (deleted) {
            throw ApiError.unknownMessage();
        }
        if (channel.archived) {
            throw new ApiError(400, 50083, "Thread is archived");
        }
        Mentions.check(changes);
        show(current.body().with(changes, uploads, world));
        awaitingEdit.forEach(click -> click.show(current));
        awaitingEdit.clear();
    }

    private void show(Body body) {
        Snapshot shown = new Snapshot(this, body, current == null ? 0 : current.edits() + 1);
        current = shown;
        world.remember(this);
        if (world.keepsHistory) {
            history.add(shown);
        }
        listeners.forEach(listener -> world.callBack(() -> listener.accept(shown)));
        world.listeners.forEach(listener -> world.callBack(() -> listener.accept(shown)));
        world.notifyAll();
    }

    private Snapshot await(Predicate<? super Snapshot> wanted, String hope) {
        synchronized (world) {
            world.await(() -> wanted.test(current), () -> "This message never " + hope + ":\n" + this);
            return current;
        }
    }

    @Override
    public String toString() {
        return dump();
    }
}
