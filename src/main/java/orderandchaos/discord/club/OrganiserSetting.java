package orderandchaos.discord.club;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import net.dv8tion.jda.api.components.container.ContainerChildComponent;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu.DefaultValue;
import net.dv8tion.jda.api.components.selections.EntitySelectMenu.SelectTarget;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.entities.Role;
import orderandchaos.discord.admin.AdminPanel;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.club.ChampionRoles;
import orderandchaos.play.club.RoleTable;
import orderandchaos.play.tournament.Organisers;

/** The role of tournament organisers in {@code /admin}. */
public record OrganiserSetting(Organisers organisers, ChampionRoles champions, Obstacles obstacles, AdminPanel panel)
        implements AdminPanel.Part, Controls {
    private static final String FEATURE = "organiser_role";

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        if (!Set.of("choose", "off").contains(press.id().action())) {
            throw new ComponentId.UnknownException();
        }
        press.onSuccess(AdminPanel.managedServer(press), serverId -> {
            Optional<Long> roleId = SettingView.picked(press);
            if (roleId.isPresent() && roleId.equals(champions.choice(serverId).map(RoleTable.Choice::roleId))) {
                press.replace(panel.page(
                        press,
                        AdminPage.ROLES,
                        press.words().of("organiser.is_champions", SettingView.role(roleId.get()))));
            } else {
                organisers.setRole(serverId, roleId.orElse(null));
                press.replace(panel.page(press, AdminPage.ROLES));
            }
        });
    }

    @Override
    public List<ContainerChildComponent> draw(Call call) {
        Wording words = call.words();
        long serverId = call.place().serverId();
        Optional<Long> roleId = organisers.role(serverId);
        Optional<Role> role = roleId.flatMap(id -> obstacles.role(serverId, id));
        List<ContainerChildComponent> parts = new ArrayList<>();
        parts.add(
                roleId.isEmpty()
                        ? TextDisplay.of(words.of("organiser.off"))
                        : SettingView.whileOn(
                                words,
                                ComponentId.write(FEATURE, "off"),
                                words.of("organiser.on", SettingView.role(roleId.get()))));
        if (roleId.isPresent() && role.isEmpty() && obstacles.server(serverId).isPresent()) {
            parts.add(SettingView.warning(words.of("obstacle.role_gone")));
        }
        parts.add(SettingView.menu(
                ComponentId.write(FEATURE, "choose"),
                SelectTarget.ROLE,
                words.of("organiser.pick"),
                role.map(DefaultValue::from)));
        return parts;
    }
}
