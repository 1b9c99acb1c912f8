package orderandchaos.discord.club;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import net.dv8tion.jda.api.components.buttons.Button;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.section.Section;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu.DefaultValue;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu.SelectTarget;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.Call;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Press;
import orderandchaos.discord.Text;
import orderandchaos.discord.Wording;
import orderandchaos.discord.account.AdminPanel;
import orderandchaos.discord.account.AdminPanel.Page;
import orderandchaos.play.Place;
import orderandchaos.play.club.Bulletins;

/** The home channel in {@code /admin}. */
public record HomeSetting(Bulletins bulletins, Obstacles obstacles, AdminPanel panel)
        implements AdminPanel.Part, Controls {
    private static final String FEATURE = "home";

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(AdminPanel.managedServer(press), serverId -> {
            switch (press.id().action()) {
                case "choose", "off" ->
                    Setting.picked(press)
                            .ifPresentOrElse(
                                    channelId -> bulletins.chooseHome(
                                            serverId,
                                            channelId,
                                            press.sharedWords().language()),
                                    () -> bulletins.turnOff(serverId));
                case "again" -> bulletins.postAgain(serverId);
                default -> throw new ComponentId.UnknownException();
            }
            press.replace(panel.page(press, Page.EVENTS));
        });
    }

    @Override
    public List<ContainerChildComponent> draw(Call call) {
        Wording words = call.words();
        Optional<Place> home = bulletins.home(call.place().serverId());
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(
                home.isEmpty()
                        ? TextDisplay.of(words.of("home.off"))
                        : Setting.whileOn(
                                words,
                                ComponentId.write(FEATURE, "off"),
                                words.of("home.on", Text.channel(home.get().channelId()))));
        home.flatMap(place -> trouble(words, place)).ifPresent(parts::add);
        parts.add(Setting.menu(
                ComponentId.write(FEATURE, "choose"),
                SelectTarget.CHANNEL,
                words.of("home.pick"),
                home.flatMap(obstacles::channel).map(DefaultValue::from)));
        return parts;
    }

    private Optional<ContainerChildComponent> trouble(Wording words, Place home) {
        return obstacles
                .toPosting(home)
                .<ContainerChildComponent>map(obstacle -> Setting.warning(obstacle.in(words)))
                .or(() -> bulletins.missed(home.serverId()).stream()
                        .findFirst()
                        .map(missed -> Section.of(
                                Button.secondary(ComponentId.write(FEATURE, "again"), words.of("home.again")),
                                Setting.warning(
                                        words.of(missed.triedAt() == null ? "home.refused" : "home.unconfirmed")))));
    }
}
