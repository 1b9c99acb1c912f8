package orderandchaos.discord.standings;

import java.util.Objects;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.Command;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.View;
import orderandchaos.discord.Wording;
import orderandchaos.play.Person;
import orderandchaos.play.standings.Profile;
import orderandchaos.play.standings.Profiles;

/** {@code /stats}: the asker's record, or another player's. */
public final class StatsCommand implements Command {
    /** Words the titles that a user has won, as seen from a server. */
    @FunctionalInterface
    public interface TitleText {
        Optional<String> of(Wording words, long userId, long serverId);
    }

    private final Profiles profiles;
    private final TitleText titles;

    public StatsCommand(Profiles profiles, TitleText titles) {
        this.profiles = profiles;
        this.titles = titles;
    }

    @Override
    public SlashCommandData definition() {
        return Command.named("stats").addOptions(Command.option("stats", "player", OptionType.USER));
    }

    @Override
    public void run(Invocation call) {
        if (call.namesABot("player")) {
            call.tell(call.words().of("stats.bot"));
            return;
        }
        Person player = call.person("player").orElseGet(call::person);
        Profile profile =
                profiles.of(player.userId(), call.userId(), call.place().serverId());
        StatsView stats = new StatsView(
                call.sharedWords(),
                profile,
                titles.of(call.sharedWords(), player.userId(), call.place().serverId()),
                name(player),
                name(call.person()));
        View view = stats.view(call.missingFilePermission())
                .orIfRefused(() -> stats.view(Optional.of(call.sharedWords().of("picture.refused"))));
        call.reply().sendAndForget(view, false);
    }

    private static String name(Person person) {
        return Objects.requireNonNullElse(person.nickname(), person.name());
    }
}
