package orderandchaos.standin;

import java.util.EnumSet;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import net.dv8tion.jda.api.Permission;

/** Any place with messages: a text channel, a thread, a forum post or a DM. */
public final class Channel {
    enum Type {
        TEXT(0),
        DM(1),
        VOICE(2),
        GROUP_DM(3),
        THREAD(11),
        PRIVATE_THREAD(12),
        FORUM(15);

        final int code;

        Type(int code) {
            this.code = code;
        }
    }

    final World world;
    final Type type;
    final Server server;
    final Channel parent;
    final List<User> recipients;
    final Set<Message> messages = new LinkedHashSet<>();
    final Set<Permission> denied = EnumSet.noneOf(Permission.class);
    /** The managers whom an overwrite of their own lets into this channel, which is then closed to everyone else. */
    final Set<User> admitted = new HashSet<>();

    final Set<Role> openTo = new HashSet<>();

    /** The members who are denied the view of it by name. */
    final Set<User> barred = new HashSet<>();
    /** What everyone but the managers' role is denied here. */
    final Set<Permission> onlyForManagers = EnumSet.noneOf(Permission.class);

    boolean ageRestricted;
    boolean joinedByBot;
    boolean announced = true;
    boolean archived;
    boolean locked;
    boolean deleted;

    private final long id;
    private final String name;

    private Channel(World world, Type type, String name, Server server, Channel parent, List<User> recipients) {
        this.world = world;
        this.type = type;
        this.name = name;
        this.server = server;
        this.parent = parent;
        this.recipients = recipients;
        id = world.nextId();
        world.channels.put(id, this);
    }

    static Channel inServer(Server server, Type type, String name, Channel parent) {
        return new Channel(server.world, type, name, server, parent, List.of());
    }

    static Channel privateChat(World world, Type type, User... people) {
        String name = Stream.of(people).map(User::name).collect(Collectors.joining("+"));
        return new Channel(world, type, name, null, null, List.of(people));
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    public String mention() {
        return "<#" + id + ">";
    }

    public Server server() {
        return Objects.requireNonNull(server, "A DM is in no server");
    }

    /** The thread of that name under this channel. */
    public Channel thread(String name) {
        return server().channel(name, Type.THREAD, this);
    }

    /** A private thread under this channel. Its commands reach the bot, which is not in it. */
    public Channel privateThread(String name) {
        return server().channel(name, Type.PRIVATE_THREAD, this);
    }

    /** Adds the bot to this private thread, as a mention does. */
    public Channel addBot() {
        world.change(() -> {
            joinedByBot = true;
            announce("CREATE");
        });
        return this;
    }

    /** Makes the channel private: everyone loses the view of it, but for the bot and these members. */
    public Channel onlyFor(User... members) {
        return overwrite(() -> admitted.addAll(List.of(members)));
    }

    /** Adds an overwrite that lets a role view the channel. */
    public Channel openTo(Role role) {
        return overwrite(() -> openTo.add(role));
    }

    /** Takes the view of the channel from one member. */
    public Channel closeTo(User member) {
        return overwrite(() -> barred.add(member));
    }

    /** Denies a permission to everyone, and allows it to the managers' role. */
    public Channel onlyManagersMay(Permission permission) {
        return overwrite(() -> onlyForManagers.add(permission));
    }

    public Channel restrictByAge() {
        return overwrite(() -> ageRestricted = true);
    }

    /** Archives this thread. It refuses edits and commands until a new message or a click reopens it. */
    public void archive() {
        world.change(() -> {
            archived = true;
            announce("UPDATE");
        });
    }

    /** Reopens this thread if it is archived, as typing in it does. */
    public Channel wake() {
        world.change(this::reopen);
        return this;
    }

    /** Archives this thread so that nothing reopens it. */
    public void lock() {
        world.change(() -> locked = true);
        archive();
    }

    /** Takes permissions from the bot, here and in the threads below. Without View Channel, it is hidden. */
    public Channel deny(Permission... permissions) {
        return overwrite(() -> denied.addAll(List.of(permissions)));
    }

    /** Gives back what {@link #deny} took. */
    public Channel allow(Permission... permissions) {
        return overwrite(() -> denied.removeAll(List.of(permissions)));
    }

    /** Deletes the channel with its threads and messages. */
    public void delete() {
        world.change(() -> {
            server().channels.values().stream()
                    .filter(channel -> equals(channel.parent))
                    .toList()
                    .forEach(Channel::delete);
            List.copyOf(messages).forEach(Message::delete);
            server.channels.values().remove(this);
            deleted = true;
            announce("DELETE");
        });
    }

    /** The messages that everyone here sees, oldest first. */
    public List<Message> messages() {
        return world.get(
                () -> messages.stream().filter(message -> !message.isPrivate()).toList());
    }

    /** The public messages and the user's private ones, oldest first. */
    public List<Message> messagesSeenBy(User user) {
        return world.get(() ->
                messages.stream().filter(message -> message.isSeenBy(user)).toList());
    }

    public Message lastMessage() {
        return awaitMessage(message -> !message.isPrivate());
    }

    /** Waits for a message that matches, public or private, and returns the newest such. */
    public Message awaitMessage(Predicate<? super Message> wanted) {
        synchronized (world) {
            world.await(() -> messages.stream().anyMatch(wanted), () -> "No such message came in " + dump());
            return messages.stream()
                    .filter(wanted)
                    .reduce((older, newer) -> newer)
                    .orElseThrow();
        }
    }

    public Message awaitMessage(String text) {
        return awaitMessage(message -> message.text().contains(text));
    }

    public String dump() {
        return world.get(() -> messages.stream().map(Message::dump).collect(Collectors.joining("\n", this + "\n", "")));
    }

    public boolean hasBot() {
        return server == null ? recipients.contains(world.bot) : server.hasBot;
    }

    boolean admits(User user) {
        return server != null || recipients.contains(user);
    }

    /** The API's interaction context: a server, the bot's DM, or another DM. */
    int context() {
        if (server != null) {
            return 0;
        }
        return hasBot() ? 1 : 2;
    }

    boolean botMay(Permission permission) {
        return !(parent == null ? this : parent).denied.contains(permission);
    }

    boolean shutsBotOut() {
        return type == Type.PRIVATE_THREAD && !joinedByBot;
    }

    /** Whether the gateway tells the bot of this channel. */
    boolean isKnownToBot() {
        return announced && !shutsBotOut() && (parent == null || (parent.announced && botMay(Permission.VIEW_CHANNEL)));
    }

    void reopen() {
        if (archived && !locked) {
            archived = false;
            announce("UPDATE");
        }
    }

    void announce(String change) {
        if (isKnownToBot()) {
            server().announce((parent != null ? "THREAD_" : "CHANNEL_") + change, Payloads.maskedChannel(this));
        }
    }

    private Channel overwrite(Runnable change) {
        if (parent != null) {
            throw new IllegalStateException("A thread has the permissions of its channel; change those");
        }
        world.change(() -> {
            change.run();
            announce("UPDATE");
        });
        return this;
    }

    @Override
    public String toString() {
        return "#" + name;
    }
}
