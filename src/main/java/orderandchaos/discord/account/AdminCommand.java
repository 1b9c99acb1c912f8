package orderandchaos.discord.account;

import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.Call;
import orderandchaos.discord.Command;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.Press;
import orderandchaos.discord.View;
import orderandchaos.discord.game.Boards;
import orderandchaos.play.HouseRules;
import orderandchaos.play.Pace;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.account.Management;
import orderandchaos.play.account.Remedy;

/**
 * {@code /admin}: a private panel for a server's managers. A server can show the command to anyone, and a panel can
 * outlast its reader's role, so the permission is checked at every step.
 */
public final class AdminCommand implements Command, Controls {
    private final Management management;
    private final Boards boards;

    public AdminCommand(Management management, Boards boards) {
        this.management = management;
        this.boards = boards;
    }

    @Override
    public SlashCommandData definition() {
        return Command.named("admin")
                .setContexts(InteractionContextType.GUILD)
                .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER));
    }

    @Override
    public void run(Invocation call) {
        call.onSuccess(
                managedServer(call),
                serverId -> call.tell(new AdminView(call.words()).panel(management.rules(serverId))));
    }

    @Override
    public String feature() {
        return AdminView.FEATURE;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(managedServer(press).then(serverId -> act(press, serverId)), press::replace);
    }

    private Result<View> act(Press press, long serverId) {
        ComponentId id = press.id();
        AdminView view = new AdminView(press.words());
        return switch (id.action()) {
            case "panel" -> panel(view, management.rules(serverId));
            case "channels" ->
                panel(
                        view,
                        management.allowChannels(
                                serverId,
                                press.values().stream()
                                        .map(AdminCommand::number)
                                        .toList()));
            case "clock" ->
                panel(
                        view,
                        management.setPace(
                                serverId, Pace.of(press.value()).orElseThrow(ComponentId.UnknownException::new)));
            case "cross" -> panel(view, management.allowCrossServer(serverId, id.constant(0, OnOff.class) == OnOff.ON));
            case "list" -> docket(view, remedy(id), serverId, 0, Long.MAX_VALUE);
            case "older" -> {
                ComponentId run = ComponentId.parse(press.value());
                yield docket(view, remedy(id), serverId, run.number(0), run.number(1));
            }
            case "ask" ->
                management
                        .find(remedy(id), serverId, number(press.value()))
                        .map(game -> view.question(remedy(id), game));
            case "apply" -> apply(view, remedy(id), serverId, id.number(1));
            case "ask_afresh" -> Result.ok(view.questionAfresh());
            case "afresh" -> {
                management.startAfresh(serverId);
                yield panel(view, management.rules(serverId), press.words().of("admin.done_afresh"));
            }
            default -> throw new ComponentId.UnknownException();
        };
    }

    private Result<View> docket(AdminView view, Remedy remedy, long serverId, long lowest, long highest) {
        return Result.ok(view.docket(remedy, management.docket(remedy, serverId, lowest, highest)));
    }

    private Result<View> apply(AdminView view, Remedy remedy, long serverId, long gameId) {
        return management.apply(remedy, serverId, gameId).then(game -> {
            boards.changed(gameId);
            return panel(
                    view, management.rules(serverId), view.words().of("admin.done", remedy, Long.toString(gameId)));
        });
    }

    private static Result<View> panel(AdminView view, HouseRules rules, String... done) {
        return Result.ok(view.panel(rules, done));
    }

    static Result<Long> managedServer(Call call) {
        return call.managesServer() ? Result.ok(call.place().serverId()) : Result.refused(Because.NOT_A_MANAGER);
    }

    private static Remedy remedy(ComponentId id) {
        return id.constant(0, Remedy.class);
    }

    static long number(String value) {
        try {
            return Long.parseLong(value);
        } catch (NumberFormatException e) {
            throw new ComponentId.UnknownException();
        }
    }
}
