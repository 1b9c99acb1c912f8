package orderandchaos.discord.interaction;

import java.util.Optional;
import java.util.stream.Stream;
import net.dv8tion.jda.api.interactions.commands.Command.Choice;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Pace;

/** Enums as the choices of a command's option or a menu. A choice's value is its constant's name in lower case. */
public final class Choices {
    private Choices() {}

    /** An option named {@code name} of that command, whose choices are labelled from the bundle's {@code family}. */
    public static <E extends Enum<E>> OptionData option(String command, String name, String family, Class<E> type) {
        OptionData option = Command.option(command, name, OptionType.STRING);
        for (E constant : type.getEnumConstants()) {
            option.addChoices(choice(family, constant, value(constant)));
        }
        return option;
    }

    public static OptionData clock(String command) {
        OptionData option = Command.option(command, "clock", OptionType.STRING);
        for (Pace pace : Pace.values()) {
            option.addChoices(choice("pace", pace, pace.code()));
        }
        return option;
    }

    public static String value(Enum<?> constant) {
        return Text.lower(constant);
    }

    public static <E extends Enum<E>> Optional<E> read(String value, Class<E> type) {
        return Stream.of(type.getEnumConstants())
                .filter(constant -> constant.name().equalsIgnoreCase(value))
                .findFirst();
    }

    private static Choice choice(String family, Enum<?> constant, String value) {
        return new Choice(Wording.ENGLISH.of(family, constant), value)
                .setNameLocalizations(Wording.everywhere(words -> words.of(family, constant)));
    }
}
