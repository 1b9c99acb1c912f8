package orderandchaos.discord.standings;

import java.util.Optional;
import net.dv8tion.jda.api.interactions.commands.OptionType;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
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
public record StatsCommand(Profiles profiles, Players players, Titles titles, TitleText titleText)
        implements Command, Controls {
    static final String NAME = "stats";

    /** Words the titles that a player has won, if any. */
    @FunctionalInterface
    public interface TitleText {
        Optional<String> of(Wording words, Titles.Held held);
    }

    /** As much of a player's record as a reader may see. */
    private record Seen(Profile profile, Titles.Held titles) {}

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME).addOptions(Command.option(NAME, "player", OptionType.USER));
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

    @Override
    public String feature() {
        return NAME;
    }

    /** The details come privately, and hold only what the command would show to whoever has pressed. */
    @Override
    public void press(Press press) {
        if (!press.id().action().equals("details")) {
            throw new ComponentId.UnknownException();
        }
        long userId = press.id().number(0);
        Seen seen = userId == press.userId() ? own(press) : seenIn(userId, press.visibleToAll());
        press.tell(new StatsDetails(press.words(), userId, seen.profile(), titleText.of(press.words(), seen.titles()))
                .view());
    }

    private void showOwn(Invocation call) {
        send(
                call,
                view(call.words(), call, call.person(), own(call), Rivalry.NONE),
                !call.place().isBotDm());
    }

    private void showToAll(Invocation call, Person player) {
        VisibleChannels visible = call.visibleToAll();
        Seen seen = seenIn(player.userId(), visible);
        Rivalry here = profiles.rivalry(player.userId(), call.userId(), visible);
        send(call, view(call.sharedWords(), call, player, seen, here), false);
        Rivalry all = profiles.rivalry(player.userId(), call.userId());
        if (!all.equals(here)) {
            call.tell(view(call.words(), call, player, seen, all).rivalryAlone());
        }
    }

    private Seen own(Call call) {
        long serverId = call.place().serverId();
        return new Seen(profiles.own(call.userId(), serverId), titles.heldBy(call.userId(), serverId));
    }

    private Seen seenIn(long userId, VisibleChannels visible) {
        Profile profile = profiles.seenIn(userId, visible);
        Titles.Held held = titles.heldBy(userId, visible);
        return new Seen(profile, profile.whole() ? held : held.onlyHere());
    }

    /** It names only the latest title. */
    private StatsView view(Wording words, Call call, Person player, Seen seen, Rivalry rivalry) {
        Titles.Held held = seen.titles();
        Titles.Held latest = new Titles.Held(held.latest().stream().limit(1).toList(), held.here(), held.elsewhere());
        return new StatsView(
                words,
                player.userId(),
                seen.profile(),
                rivalry,
                titleText.of(words, latest),
                player.shownName(),
                call.person().shownName());
    }

    private static void send(Invocation call, StatsView stats, boolean hidden) {
        View view = stats.view(call.missingFilePermission())
                .orIfRefused(() -> stats.view(Optional.of(stats.words().of("picture.refused"))));
        call.reply().sendOrLog(view, hidden);
    }
}
