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
import net.dv8tion.jda.api.entities.Member;
import net.dv8tion.jda.api.entities.Role;
import orderandchaos.discord.admin.AdminPanel;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.club.Obstacles.Obstacle;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.club.ChampionRoles;
import orderandchaos.play.club.RoleTable;
import orderandchaos.play.tournament.Organisers;

/** The champion's role in {@code /admin}. What the bot lacks is shown and waited for; a role that must not be given is refused. */
public record RoleSetting(ChampionRoles roles, Organisers organisers, Obstacles obstacles, AdminPanel panel)
        implements AdminPanel.Part, Controls {
    private static final String FEATURE = "champion";

    /** The part of the Events page that leads to the roles. */
    public static List<ContainerChildComponent> entrance(Call call) {
        Wording words = call.words();
        return List.of(Section.of(
                AdminPanel.buttonTo(AdminPage.ROLES, words.of("admin.tab", AdminPage.ROLES)),
                TextDisplay.of(words.of("admin.about_roles"))));
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(AdminPanel.managedServer(press), serverId -> {
            Optional<Obstacle> objection = Optional.empty();
            switch (press.id().action()) {
                case "choose", "off" -> {
                    Optional<Long> roleId = SettingView.picked(press);
                    objection = roleId.flatMap(id -> objectionTo(press, id));
                    if (objection.isEmpty()) {
                        roles.choose(serverId, roleId.orElse(0L));
                    }
                }
                case "again" -> roles.outdate(serverId);
                default -> throw new ComponentId.UnknownException();
            }
            press.replace(panel.page(
                    press,
                    AdminPage.ROLES,
                    objection.stream()
                            .map(obstacle -> press.words().of("champion.unchanged", obstacle.in(press.words())))
                            .toArray(String[]::new)));
        });
    }

    @Override
    public List<ContainerChildComponent> draw(Call call) {
        Wording words = call.words();
        long serverId = call.place().serverId();
        Optional<RoleTable.Choice> choice = roles.choice(serverId);
        Optional<Role> role = choice.flatMap(chosen -> obstacles.role(serverId, chosen.roleId()));
        List<ContainerChildComponent> parts = new ArrayList<>();
        if (choice.isEmpty()) {
            parts.add(TextDisplay.of(words.of("champion.off")));
        } else {
            parts.add(SettingView.whileOn(
                    words,
                    ComponentId.write(FEATURE, "off"),
                    words.of("champion.on", SettingView.role(choice.get().roleId()))));
            Optional<Obstacle> obstacle = role.map(
                            found -> Obstacles.toAwarding(found).or(() -> Obstacles.toMoving(found)))
                    .orElseGet(() -> absence(serverId));
            obstacle.ifPresent(found -> parts.add(SettingView.warning(found.in(words))));
            if (obstacle.isEmpty() && choice.get().refused()) {
                parts.add(Section.of(
                        Button.secondary(ComponentId.write(FEATURE, "again"), words.of("champion.again")),
                        SettingView.warning(words.of("champion.refused"))));
            }
        }
        parts.add(SettingView.menu(
                ComponentId.write(FEATURE, "choose"),
                SelectTarget.ROLE,
                words.of("champion.pick"),
                role.map(DefaultValue::from)));
        return parts;
    }

    private Optional<Obstacle> objectionTo(Call call, long roleId) {
        long serverId = call.place().serverId();
        Optional<Role> role = obstacles.role(serverId, roleId);
        Optional<Member> manager = call.member().filter(member -> !member.isDetached());
        if (role.isEmpty() || manager.isEmpty()) {
            return role.isEmpty() ? absence(serverId) : Obstacle.of("obstacle.other_channel");
        }
        if (organisers.role(serverId).equals(Optional.of(roleId))) {
            return Obstacle.of("obstacle.role_organises", SettingView.role(roleId));
        }
        return Obstacles.toAwarding(role.get()).or(() -> Obstacles.toChoosing(role.get(), manager.get()));
    }

    private Optional<Obstacle> absence(long serverId) {
        return Obstacle.of(obstacles.server(serverId).isPresent() ? "obstacle.role_gone" : "obstacle.not_a_member");
    }
}
