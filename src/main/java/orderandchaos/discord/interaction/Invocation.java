package orderandchaos.discord.interaction;

import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.CommandInteraction;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.context.UserContextInteraction;
import orderandchaos.play.Pace;
import orderandchaos.play.player.Person;

/** A command as someone has sent it, with a slash or from a member's Apps menu. */
public final class Invocation extends Call {
    private final CommandInteraction interaction;

    Invocation(CommandInteraction interaction, Reply reply, Faults faults) {
        super(interaction, reply, faults);
        this.interaction = interaction;
    }

    @Override
    String name() {
        return "/" + interaction.getName();
    }

    public boolean isSubcommand(String name) {
        return name.equals(interaction.getSubcommandName());
    }

    public Optional<OptionMapping> option(String name) {
        return Optional.ofNullable(interaction.getOption(name));
    }

    public Optional<String> text(String name) {
        return option(name).map(OptionMapping::getAsString);
    }

    public Optional<Boolean> flag(String name) {
        return option(name).map(OptionMapping::getAsBoolean);
    }

    public <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        return text(name).flatMap(value -> Choices.read(value, type));
    }

    public Optional<Pace> clock() {
        return text("clock").flatMap(Pace::of);
    }

    /** Whom the option names, or in whose Apps menu the command was chosen. */
    public Optional<NamedUser> user(String name) {
        return interaction instanceof UserContextInteraction menu
                ? Optional.of(NamedUser.of(menu.getTarget(), menu.getTargetMember()))
                : option(name).map(option -> NamedUser.of(option.getAsUser(), option.getAsMember()));
    }

    public Optional<Person> person(String name) {
        return user(name).map(NamedUser::person);
    }

    public boolean namesABot(String name) {
        return user(name).filter(NamedUser::isBot).isPresent();
    }
}
