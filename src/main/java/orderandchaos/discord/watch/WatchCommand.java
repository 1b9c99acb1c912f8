package orderandchaos.discord.watch;

import java.util.function.Supplier;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.Call;
import orderandchaos.discord.Command;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Courier;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.Outbox;
import orderandchaos.discord.Postman;
import orderandchaos.discord.Press;
import orderandchaos.discord.View;
import orderandchaos.discord.Workers;
import orderandchaos.discord.game.Tiles;
import orderandchaos.play.Result;
import orderandchaos.play.watch.Watches;

/** {@code /watch}: a private list of live games, which turns into the board of the one that is chosen. */
public final class WatchCommand implements Command, Controls {
    static final String NAME = "watch";

    private final Watches watches;
    private final Supplier<Tiles> tiles;
    private final Courier courier;

    public WatchCommand(Watches watches, Supplier<Tiles> tiles, Postman postman, Workers workers) {
        this.watches = watches;
        this.tiles = tiles;
        this.courier =
                new Courier(NAME, watches.upkeep(), id -> watches.scene(id).map(this::drawing), postman, workers);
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
        // These controls replace their message, which is always private.
        if (!press.post().hidden()) {
            throw new ComponentId.UnknownException();
        }
        ComponentId id = press.id();
        switch (id.action()) {
            case "list" -> press.tell(list(press, 0));
            case "page" -> press.replace(list(press, id.integer(0)));
            case "follow" -> show(press, watches.follow(press.person(), press.sight(), id.number(0), press.post()));
            case "stop" -> show(press, watches.stop(press.person(), press.sight(), id.number(0), press.post()));
            default -> throw new ComponentId.UnknownException();
        }
    }

    /** A chore: redraws the boards whose games have moved on, and those that a failure or a restart has left behind. */
    public void tick() {
        watches.catchUp();
        courier.retry(Outbox.Rank.SPECTATOR);
    }

    private View list(Call call, int page) {
        return LiveList.of(call.words(), watches.live(call.sight(), page));
    }

    private void show(Press press, Result<Watches.Scene> result) {
        press.onSuccess(result, scene -> courier.show(drawing(scene), press));
    }

    private Courier.Drawing drawing(Watches.Scene scene) {
        return new Courier.Drawing(scene.watch().message(), Courier.Duty.EDIT, () -> WatchView.of(scene, tiles.get()));
    }
}
