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
import orderandchaos.discord.admin.AdminPanel;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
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
                    SettingView.picked(press)
                            .ifPresentOrElse(
                                    channelId -> bulletins.chooseHome(
                                            serverId,
                                            channelId,
                                            press.sharedWords().language()),
                                    () -> bulletins.turnOff(serverId));
                case "again" -> bulletins.postAgain(serverId);
                default -> throw new ComponentId.UnknownException();
            }
            press.replace(panel.page(press, AdminPage.EVENTS));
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
                        : SettingView.whileOn(
                                words,
                                ComponentId.write(FEATURE, "off"),
                                words.of("home.on", Text.channel(home.get().channelId()))));
        home.flatMap(place -> trouble(words, place)).ifPresent(parts::add);
        parts.add(SettingView.menu(
                ComponentId.write(FEATURE, "choose"),
                SelectTarget.CHANNEL,
                words.of("home.pick"),
                home.flatMap(obstacles::channel).map(DefaultValue::from)));
        return parts;
    }

    private Optional<ContainerChildComponent> trouble(Wording words, Place home) {
        return obstacles
                .toPosting(home)
                .<ContainerChildComponent>map(obstacle -> SettingView.warning(obstacle.in(words)))
                .or(() -> bulletins.missed(home.serverId()).stream()
                        .findFirst()
                        .map(missed -> Section.of(
                                Button.secondary(ComponentId.write(FEATURE, "again"), words.of("home.again")),
                                SettingView.warning(
                                        words.of(missed.triedAt() == null ? "home.refused" : "home.unconfirmed")))));
    }
}
