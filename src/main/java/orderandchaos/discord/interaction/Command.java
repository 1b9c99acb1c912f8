package orderandchaos.discord.interaction;

import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.OptionData;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Place;

/** A slash command. It runs on a worker thread and may block on the database, but not on anything slow. */
public non-sealed interface Command extends Handler {
    SlashCommandData definition();

    /** The entry that also runs it from a member's Apps menu, with that member as its user option. */
    default Optional<CommandData> inMemberMenu() {
        return Optional.empty();
    }

    void run(Invocation call);

    /** Completions for what the user has typed so far in an option that has autocomplete. */
    default List<String> suggest(long userId, Place place, Wording words, String typed) {
        return List.of();
    }

    /** A definition described by the bundle's {@code command.NAME}. */
    static SlashCommandData named(String name) {
        String key = "command." + name;
        return Commands.slash(name, Wording.ENGLISH.of(key))
                .setDescriptionLocalizations(Wording.everywhere(words -> words.of(key)));
    }

    /** An entry in a member's Apps menu, labelled by the bundle's {@code member_menu.NAME}. */
    static CommandData forMember(String name) {
        String key = "member_menu." + name;
        return Commands.user(Wording.ENGLISH.of(key)).setNameLocalizations(Wording.everywhere(words -> words.of(key)));
    }

    /** A subcommand described by the bundle's {@code command.COMMAND.NAME}. */
    static SubcommandData subcommand(String command, String name) {
        String key = "command." + command + "." + name;
        return new SubcommandData(name, Wording.ENGLISH.of(key))
                .setDescriptionLocalizations(Wording.everywhere(words -> words.of(key)));
    }

    /** An option described by the bundle's {@code command.COMMAND.NAME}. */
    static OptionData option(String command, String name, OptionType type) {
        String key = "command." + command + "." + name;
        return new OptionData(type, name, Wording.ENGLISH.of(key))
                .setDescriptionLocalizations(Wording.everywhere(words -> words.of(key)));
    }
}
