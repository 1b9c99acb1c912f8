package orderandchaos.discord.standings;

import java.util.Objects;
import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.club.Titles;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Players;
import orderandchaos.play.profile.Profile;
import orderandchaos.play.profile.Profile.Rivalry;
import orderandchaos.play.profile.Profiles;
import orderandchaos.play.visibility.VisibleChannels;

/**
 * {@code /stats}: the asker's record, or another player's. An answer in the channel holds only what all its readers may see,
 * and the rest that is the asker's to know comes privately.
 */
public record StatsCommand(Profiles profiles, Players players, Titles titles, TitleText titleText) implements Command {
    /** Words the titles that a player has won, if any. */
    @FunctionalInterface
    public interface TitleText {
        Optional<String> of(Wording words, Titles.Held held);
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
        if (player.userId() == call.userId()
                && (call.place().isBotDm()
                        || !players.preferences(call.userId()).publicName())) {
            showOwn(call);
        } else {
            showToAll(call, player);
        }
    }

    private void showOwn(Invocation call) {
        long serverId = call.place().serverId();
        String name = name(call.person());
        Optional<String> won = titleText.of(call.words(), titles.heldBy(call.userId(), serverId));
        send(
                call,
                new StatsView(call.words(), profiles.own(call.userId(), serverId), Rivalry.NONE, won, name, name),
                !call.place().isBotDm());
    }

    private void showToAll(Invocation call, Person player) {
        VisibleChannels visible = call.sharedSight();
        Profile profile = profiles.seenIn(player.userId(), visible);
        Titles.Held held = titles.heldBy(player.userId(), visible);
        Optional<String> won = titleText.of(call.sharedWords(), profile.whole() ? held : held.onlyHere());
        Rivalry seen = profiles.rivalry(player.userId(), call.userId(), visible);
        send(call, new StatsView(call.sharedWords(), profile, seen, won, name(player), name(call.person())), false);
        Rivalry all = profiles.rivalry(player.userId(), call.userId());
        if (!all.equals(seen)) {
            call.tell(new StatsView(call.words(), profile, all, won, name(player), name(call.person())).rivalryAlone());
        }
    }

    private static void send(Invocation call, StatsView stats, boolean hidden) {
        View view = stats.view(call.missingFilePermission())
                .orIfRefused(() -> stats.view(Optional.of(stats.words().of("picture.refused"))));
        call.reply().sendOrLog(view, hidden);
    }

    private static String name(Person person) {
        return Objects.requireNonNullElse(person.nickname(), person.name());
    }
}
