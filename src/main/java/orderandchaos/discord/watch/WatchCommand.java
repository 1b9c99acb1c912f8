package orderandchaos.discord.watch;

import java.util.function.Supplier;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.delivery.MessageSender;
import orderandchaos.discord.delivery.Outbox;
import orderandchaos.discord.grid.Tiles;
import orderandchaos.discord.interaction.Call;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.redraw.MessageUpdater;
import orderandchaos.discord.text.View;
import orderandchaos.discord.work.Workers;
import orderandchaos.play.Result;
import orderandchaos.play.watch.Watches;

/** {@code /watch}: a private list of live games, which turns into the board of the one that is chosen. */
public final class WatchCommand implements Command, Controls {
    static final String NAME = "watch";

    private final Watches watches;
    private final Supplier<Tiles> tiles;
    private final MessageUpdater updater;

    public WatchCommand(Watches watches, Supplier<Tiles> tiles, MessageSender sender, Workers workers) {
        this.watches = watches;
        this.tiles = tiles;
        this.updater = new MessageUpdater(
                NAME, watches.redraws(), id -> watches.state(id).map(this::drawing), sender, workers);
    }

    @Override
    public SlashCommandData definition() {
        return Command.named(NAME);
    }

    @Override
    public void run(Invocation call) {
        call.tell(list(call, 0));
    }

    @Override
    public String feature() {
        return NAME;
    }

    @Override
    public void press(Press press) {
        press.requirePrivate();
        ComponentId id = press.id();
        switch (id.action()) {
            case "list" -> press.tell(list(press, 0));
            case "page" -> press.replace(list(press, id.integer(0)));
            case "follow" ->
                show(press, watches.follow(press.person(), press.visible(), id.number(0), press.message()));
            case "stop" -> show(press, watches.stop(press.person(), press.visible(), id.number(0), press.message()));
            default -> throw new ComponentId.UnknownException();
        }
    }

    /** A chore: redraws the boards whose games have moved on, and those that a failure or a restart has left behind. */
    public void tick() {
        watches.catchUp();
        updater.retry(Outbox.Rank.SPECTATOR);
    }

    private View list(Call call, int page) {
        return LiveList.of(call.words(), watches.live(call.visible(), page));
    }

    private void show(Press press, Result<Watches.State> result) {
        press.onSuccess(result, state -> updater.show(drawing(state), press));
    }

    private MessageUpdater.Drawing drawing(Watches.State state) {
        return MessageUpdater.Drawing.of(
                state.watch().message(), MessageUpdater.Duty.EDIT, () -> WatchView.of(state, tiles.get()));
    }
}
