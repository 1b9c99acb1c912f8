package orderandchaos.standin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Stream;

/**
 * An account, and what it can do to a message. Each action waits for the bot's answer; its {@code start} form returns
 * at once.
 */
public final class User {
    private static final int PINGS_KEPT_WITHOUT_HISTORY = 4;

    final boolean isBot;
    String displayName;
    String locale = "en-US";
    boolean acceptsDms = true;

    private final World world;
    private final long id;
    private final String name;
    private final Deque<Message> pings = new ArrayDeque<>();
    private Channel botDm;

    User(World world, String name, boolean isBot) {
        this.world = world;
        this.name = name;
        this.isBot = isBot;
        id = world.nextId();
    }

    public long id() {
        return id;
    }

    public String name() {
        return name;
    }

    public String mention() {
        return "<@" + id + ">";
    }

    /** Sets the global display name. */
    public User displayName(String displayName) {
        world.change(() -> this.displayName = displayName);
        return this;
    }

    /** Sets the language of this user's client, such as {@code pt-BR}. */
    public User locale(String locale) {
        world.change(() -> this.locale = locale);
        return this;
    }

    /** Refuses DMs that the bot sends by the channel route. */
    public User closeDms() {
        world.change(() -> acceptsDms = false);
        return this;
    }

    /** This user, typing in a channel. */
    public Visitor in(Channel channel) {
        return new Visitor(world, this, channel);
    }

    /** Presses the button with this label, or else the only one whose label starts so. */
    public Reply click(View view, String label) {
        return online().startClick(view, label).await();
    }

    public Reply startClick(View view, String label) {
        Snapshot seen = see(view);
        Snapshot.Button button = seen.button(label);
        if (!button.enabled()) {
            throw world.failure("The button '" + label + "' is disabled in\n" + seen);
        }
        return startClickId(seen, button.id());
    }

    /** Sends a button press with any custom id, whether or not the message has it. */
    public Reply clickId(View view, String customId) {
        return online().startClickId(view, customId).await();
    }

    public Reply startClickId(View view, String customId) {
        return use(see(view), Json.object("custom_id", customId, "component_type", Components.BUTTON));
    }

    /** Sends a choice in a menu with any custom id, whether or not the message has it. */
    public Reply startChooseId(View view, String customId, String value) {
        return use(
                see(view),
                Json.object(
                        "custom_id", customId, "component_type", Components.STRING_SELECT, "values", List.of(value)));
    }

    /** Picks options, by value or else by label, in the first menu that offers them. */
    public Reply choose(View view, String... options) {
        return online().startChoose(view, options).await();
    }

    public Reply startChoose(View view, String... options) {
        Snapshot seen = see(view);
        Snapshot.Menu menu = seen.menus().stream()
                .filter(each -> Stream.of(options)
                        .allMatch(option -> each.option(option).isPresent()))
                .findFirst()
                .orElseThrow(() -> world.failure("No menu offers " + List.of(options) + " in\n" + seen));
        List<String> values = Stream.of(options)
                .map(option -> menu.option(option).orElseThrow().value())
                .toList();
        return use(seen, selection(seen, menu, values));
    }

    /** Picks channels, or none, in the message's channel select. */
    public Reply chooseChannels(View view, Channel... channels) {
        Snapshot seen = online().see(view);
        Snapshot.Menu menu = seen.menus().stream()
                .filter(Snapshot.Menu::selectsChannels)
                .findFirst()
                .orElseThrow(() -> world.failure("There is no channel select in\n" + seen));
        List<String> ids =
                Stream.of(channels).map(channel -> Long.toString(channel.id())).toList();
        ObjectNode data = selection(seen, menu, ids);
        data.set("resolved", world.get(() -> Payloads.resolved(seen.channel(), List.of(channels))));
        return use(seen, data).await();
    }

    /** Picks roles, or none, in the role select with that placeholder. */
    public Reply chooseRoles(View view, String placeholder, Role... roles) {
        Snapshot seen = online().see(view);
        Snapshot.Menu menu = seen.menus().stream()
                .filter(each -> each.type() == Components.ROLE_SELECT
                        && each.placeholder().equals(placeholder))
                .findFirst()
                .orElseThrow(() -> world.failure("There is no role select '" + placeholder + "' in\n" + seen));
        ObjectNode data = selection(
                seen,
                menu,
                Stream.of(roles).map(role -> Long.toString(role.id())).toList());
        data.set("resolved", world.get(() -> Payloads.resolved(seen.channel(), List.of(roles))));
        return use(seen, data).await();
    }

    /** Picks someone in the message's user select. */
    public Reply chooseUser(View view, User user) {
        return online().startChooseUser(view, user).await();
    }

    public Reply startChooseUser(View view, User user) {
        Snapshot seen = see(view);
        Snapshot.Menu menu = seen.menus().stream()
                .filter(each -> each.type() == Components.USER_SELECT)
                .findFirst()
                .orElseThrow(() -> world.failure("There is no user select in\n" + seen));
        ObjectNode data = selection(seen, menu, List.of(Long.toString(user.id())));
        data.set("resolved", world.get(() -> Payloads.resolved(seen.channel(), List.of(user))));
        return use(seen, data);
    }

    /** The messages that notified this user, oldest first, deleted ones included. */
    public List<Message> pings() {
        return world.get(() -> List.copyOf(pings));
    }

    /** Waits until this user has had so many pings in all, and returns the last of those. */
    public Message awaitPing(int count) {
        world.await(() -> pings.size() >= count, () -> name + " has had fewer than " + count + " pings: " + pings);
        return pings().get(count - 1);
    }

    void ping(Message message) {
        pings.add(message);
        if (!world.keepsHistory && pings.size() > PINGS_KEPT_WITHOUT_HISTORY) {
            pings.remove();
        }
    }

    Channel botDm() {
        synchronized (world) {
            if (botDm == null) {
                botDm = Channel.privateChat(world, Channel.Type.DM, this, world.bot);
            }
            return botDm;
        }
    }

    private User online() {
        world.gateway.awaitConnected();
        return this;
    }

    private Snapshot see(View view) {
        if (view instanceof Message live && live.isDeleted()) {
            throw world.failure("Only a snapshot of a deleted message can be used:\n" + live);
        }
        Snapshot seen = view.snapshot();
        if (!seen.message().isSeenBy(this)) {
            throw world.failure(name + " cannot see\n" + seen);
        }
        return seen;
    }

    private ObjectNode selection(Snapshot seen, Snapshot.Menu menu, List<String> values) {
        if (!menu.enabled() || values.size() < menu.minValues() || values.size() > menu.maxValues()) {
            throw world.failure("The menu does not take " + values + " in\n" + seen);
        }
        return Json.object("custom_id", menu.id(), "component_type", menu.type(), "values", values);
    }

    private Reply use(Snapshot seen, ObjectNode data) {
        return world.interactions.send(Interaction.Type.COMPONENT, this, seen.channel(), data, seen);
    }

    @Override
    public String toString() {
        return name;
    }
}
