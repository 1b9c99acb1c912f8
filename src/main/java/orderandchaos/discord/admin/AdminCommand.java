package orderandchaos.discord.admin;

import java.util.Optional;
import java.util.function.BiFunction;
import net.dv8tion.jda.api.Permission;
import net.dv8tion.jda.api.interactions.InteractionContextType;
import net.dv8tion.jda.api.interactions.commands.DefaultMemberPermissions;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.admin.AdminPanel.AdminPage;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.OnOff;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.View;
import orderandchaos.play.Pace;
import orderandchaos.play.Result;
import orderandchaos.play.admin.Correction;
import orderandchaos.play.admin.Management;

/**
 * {@code /admin}: a private panel for a server's managers. A server can show the command to anyone, and a panel can
 * outlast its reader's role, so the permission is checked at every step.
 */
public final class AdminCommand implements Command, Controls {
    private final Management management;
    private final Boards boards;
    private final AdminPanel panel;
    private final BiFunction<Call, Long, Optional<View>> questionAfterVoid;

    /** {@code questionAfterVoid} is what is left to decide once the game with that number is void. */
    public AdminCommand(
            Management management,
            Boards boards,
            AdminPanel panel,
            BiFunction<Call, Long, Optional<View>> questionAfterVoid) {
        this.management = management;
        this.boards = boards;
        this.panel = panel;
        this.questionAfterVoid = questionAfterVoid;
        panel.addAtHead(
                AdminPage.GAMES,
                call -> new AdminView(call.words())
                        .rules(management.rules(call.place().serverId())));
        panel.addAtHead(AdminPage.CORRECTIONS, call -> new AdminView(call.words()).corrections());
    }

    @Override
    public SlashCommandData definition() {
        return Command.named("admin")
                .setContexts(InteractionContextType.GUILD)
                .setDefaultPermissions(DefaultMemberPermissions.enabledFor(Permission.MANAGE_SERVER));
    }

    @Override
    public void run(Invocation call) {
        call.onSuccess(AdminPanel.managedServer(call), serverId -> call.tell(panel.page(call, AdminPage.GAMES)));
    }

    @Override
    public String feature() {
        return AdminView.FEATURE;
    }

    @Override
    public void press(Press press) {
        press.onSuccess(AdminPanel.managedServer(press).then(serverId -> act(press, serverId)), press::replace);
    }

    private Result<View> act(Press press, long serverId) {
        ComponentId id = press.id();
        AdminView view = new AdminView(press.words());
        return switch (id.action()) {
            case "panel" -> show(press, AdminPage.GAMES);
            case "page" -> show(press, id.constant(0, AdminPage.class));
            case "channels" -> {
                management.allowChannels(serverId, press.numbers());
                yield show(press, AdminPage.GAMES);
            }
            case "clock" -> {
                management.setPace(serverId, Pace.of(press.value()).orElseThrow(ComponentId.UnknownException::new));
                yield show(press, AdminPage.GAMES);
            }
            case "cross" -> {
                management.allowCrossServer(serverId, id.constant(0, OnOff.class) == OnOff.ON);
                yield show(press, AdminPage.GAMES);
            }
            case "list" -> picker(view, correction(id), serverId, 0, Long.MAX_VALUE);
            case "older" -> {
                ComponentId run = press.valueAsId();
                yield picker(view, correction(id), serverId, run.number(0), run.number(1));
            }
            case "ask" ->
                management
                        .find(correction(id), serverId, press.number())
                        .map(game -> view.question(correction(id), game));
            case "apply" -> apply(press, correction(id), serverId, id.number(1));
            case "ask_afresh" -> Result.ok(view.questionAfresh());
            case "afresh" -> {
                management.startAfresh(serverId);
                yield show(press, AdminPage.CORRECTIONS, press.words().of("admin.done_afresh"));
            }
            default -> throw new ComponentId.UnknownException();
        };
    }

    private Result<View> picker(AdminView view, Correction correction, long serverId, long lowest, long highest) {
        return Result.ok(view.picker(correction, management.picker(correction, serverId, lowest, highest)));
    }

    private Result<View> apply(Press press, Correction correction, long serverId, long gameId) {
        return management.apply(correction, serverId, gameId).then(game -> {
            boards.changed(gameId);
            Optional<View> question = questionAfterVoid.apply(press, gameId);
            if (question.isPresent()) {
                return Result.ok(question.get());
            }
            return show(
                    press, AdminPage.CORRECTIONS, press.words().of("admin.done", correction, Long.toString(gameId)));
        });
    }

    private Result<View> show(Call call, AdminPage page, String... news) {
        return Result.ok(panel.page(call, page, news));
    }

    private static Correction correction(ComponentId id) {
        return id.constant(0, Correction.class);
    }
}
