package orderandchaos.standin;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** A user at the message box of one channel. */
public final class Visitor {
    private final World world;
    private final User user;
    private final Channel channel;

    Visitor(World world, User user, Channel channel) {
        if (!channel.admits(user)) {
            throw world.failure(user + " is not in " + channel);
        }
        this.world = world;
        this.user = user;
        this.channel = channel;
    }

    /**
     * Runs a slash command and waits for its answer.
     *
     * @param path the command's name, then any subcommand after a space
     * @param options alternating names and values: a string, number, boolean, user or channel
     */
    public Reply command(String path, Object... options) {
        world.gateway.awaitConnected();
        return startCommand(path, options).await();
    }

    public Reply startCommand(String path, Object... options) {
        return send(Interaction.Type.COMMAND, path, options);
    }

    /** Chooses an entry of a member's Apps menu, and waits for its answer. */
    public Reply memberMenu(User target, String name) {
        world.gateway.awaitConnected();
        return send(Interaction.Type.COMMAND, () -> new CommandLine(user, channel, name, false).dataFor(target))
                .await();
    }

    /** The suggestions for the last option given, whose value is what has been typed so far. */
    public List<Reply.Suggestion> autocomplete(String path, Object... options) {
        world.gateway.awaitConnected();
        return send(Interaction.Type.AUTOCOMPLETE, path, options).suggestions();
    }

    /** Posts a chat line, which the bot is not told of. */
    public Message say(String text) {
        synchronized (world) {
            channel.reopen();
            return Message.post(channel, user, null, Body.chat(text), Set.of());
        }
    }

    private Reply send(Interaction.Type type, String path, Object... options) {
        return send(
                type, () -> new CommandLine(user, channel, path, type == Interaction.Type.AUTOCOMPLETE).data(options));
    }

    private Reply send(Interaction.Type type, Supplier<ObjectNode> data) {
        world.application.awaitCommands();
        synchronized (world) {
            if (channel.deleted || channel.archived) {
                throw world.failure(channel + " is deleted or archived, so it takes no commands");
            }
            return world.interactions.send(type, user, channel, data.get(), null);
        }
    }
}
