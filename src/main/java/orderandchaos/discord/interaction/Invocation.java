package orderandchaos.discord.interaction;

import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionMapping;
import net.dv8tion.jda.api.interactions.commands.SlashCommandInteraction;
import orderandchaos.play.Pace;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Person;

/** A slash command as someone has sent it. */
public final class Invocation extends Call {
    private final SlashCommandInteraction interaction;

    Invocation(SlashCommandInteraction interaction, Reply reply, Faults faults) {
        super(interaction, reply, faults);
        this.interaction = interaction;
    }

    @Override
    String name() {
        return "/" + interaction.getName();
    }

    /** The message that will answer this command. */
    public MessageRef answer(boolean hidden) {
        return reply().ref(0, hidden);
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

    public Optional<Person> person(String name) {
        return option(name).map(option -> person(option.getAsUser(), option.getAsMember()));
    }

    public boolean namesABot(String name) {
        return option(name).filter(option -> option.getAsUser().isBot()).isPresent();
    }

    public boolean namesThisBot(String name) {
        return option(name)
                .filter(option ->
                        option.getAsLong() == interaction.getJDA().getSelfUser().getIdLong())
                .isPresent();
    }
}
