package orderandchaos.discord.interaction;

import java.util.List;
import net.dv8tion.jda.api.entities.Mentions;
import net.dv8tion.jda.api.interactions.components.ComponentInteraction;
import net.dv8tion.jda.api.interactions.components.selections.EntitySelectInteraction;
import orderandchaos.discord.text.View;
import orderandchaos.play.message.MessageRef;

/** A click on a button, or a choice in a menu. */
public final class Press extends Call {
    private final ComponentInteraction interaction;

    Press(ComponentInteraction interaction, Reply reply, Faults faults) {
        super(interaction, reply, faults);
        this.interaction = interaction;
    }

    @Override
    String name() {
        return interaction.getComponentId();
    }

    public ComponentId id() {
        return ComponentId.parse(interaction.getComponentId());
    }

    /** The clicked message. Its token reaches that message only if the click is answered by an update. */
    public MessageRef message() {
        return reply().ref(
                        interaction.getMessageIdLong(), interaction.getMessage().isEphemeral());
    }

    /** A new message to the user alone, in their language. */
    public MessageRef privateFollowUp() {
        return reply().ref(0, true).next(true);
    }

    /** What is selected in a menu; in a menu of channels or users, their ids. */
    public List<String> values() {
        return reply().origin().values();
    }

    /** The choice in a menu that takes exactly one. */
    public String value() {
        return values().stream().findFirst().orElseThrow(ComponentId.UnknownException::new);
    }

    public <E extends Enum<E>> E value(Class<E> type) {
        return Choices.read(value(), type).orElseThrow(ComponentId.UnknownException::new);
    }

    /** The choice in a menu of users that takes exactly one. */
    public NamedUser user() {
        if (!(interaction instanceof EntitySelectInteraction menu)
                || menu.getMentions().getUsers().isEmpty()) {
            throw new ComponentId.UnknownException();
        }
        Mentions picked = menu.getMentions();
        return NamedUser.of(
                picked.getUsers().get(0),
                picked.getMembers().stream().findFirst().orElse(null));
    }

    /** Replaces the clicked message. Boards and offers have an {@code EditQueue}, and are never updated this way. */
    public void replace(View view) {
        reply().updateOrLog(view);
    }
}
