package orderandchaos.discord.interaction;

import java.util.List;
import net.dv8tion.jda.api.entities.Mentions;
import net.dv8tion.jda.api.entities.Message;
import net.dv8tion.jda.api.interactions.ICustomIdInteraction;
import net.dv8tion.jda.api.interactions.Interaction;
import net.dv8tion.jda.api.interactions.components.selections.EntitySelectInteraction;
import net.dv8tion.jda.api.interactions.modals.ModalInteraction;
import net.dv8tion.jda.api.interactions.modals.ModalMapping;
import orderandchaos.discord.text.View;
import orderandchaos.play.message.MessageRef;

/** A click on a button, a choice in a menu, or the sending of a form that one of them has opened. */
public final class Press extends Call {
    private final ICustomIdInteraction interaction;
    private final Message clicked;

    <I extends Interaction & ICustomIdInteraction> Press(I interaction, Message clicked, Reply reply, Faults faults) {
        super(interaction, reply, faults);
        this.interaction = interaction;
        this.clicked = clicked;
    }

    @Override
    String name() {
        return interaction.getCustomId();
    }

    public ComponentId id() {
        return ComponentId.parse(interaction.getCustomId());
    }

    /** The clicked message. Its token reaches that message only if the click is answered by an update. */
    public MessageRef message() {
        return reply().ref(clicked.getIdLong(), clicked.isEphemeral());
    }

    /** A new message to the user alone, in their language. */
    public MessageRef privateFollowUp() {
        return reply().ref(0, true).next(true);
    }

    /** What was typed into that field of a form; empty if the form had no such field. */
    public String typed(String field) {
        if (!(interaction instanceof ModalInteraction form)) {
            throw new ComponentId.UnknownException();
        }
        ModalMapping value = form.getValue(field);
        return value == null ? "" : value.getAsString();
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

    /** The choice in a menu whose values are component ids. */
    public ComponentId valueAsId() {
        return ComponentId.parse(value());
    }

    /** What is selected in a menu whose values are numbers, such as the ids of channels. */
    public List<Long> numbers() {
        try {
            return values().stream().map(Long::parseLong).toList();
        } catch (NumberFormatException e) {
            throw new ComponentId.UnknownException();
        }
    }

    public long number() {
        return numbers().stream().findFirst().orElseThrow(ComponentId.UnknownException::new);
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

    /** For a control that replaces its message, which must never happen to a public one. */
    public void requirePrivate() {
        if (!clicked.isEphemeral()) {
            throw new ComponentId.UnknownException();
        }
    }

    /** Replaces the clicked message. Boards and offers have an {@code EditQueue}, and are never updated this way. */
    public void replace(View view) {
        reply().logIfFails(reply().update(view));
    }
}
