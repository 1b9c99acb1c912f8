package orderandchaos.discord.game;

import java.util.List;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.Command;
import orderandchaos.discord.ComponentId;
import orderandchaos.discord.Controls;
import orderandchaos.discord.Invocation;
import orderandchaos.discord.Press;
import orderandchaos.discord.View;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.game.Copies;
import orderandchaos.play.game.Games;
import orderandchaos.play.game.Reposts;

/** {@code /board}: posts a buried or deleted board again. */
public record BoardCommand(Games games, Copies copies, Reposts reposts, Boards boards) implements Command, Controls {
    private static final String FEATURE = "repost";

    /** For a button, or an option of the menu, that posts this game's board again. */
    public static String repostId(long gameId) {
        return ComponentId.write(FEATURE, "game", gameId);
    }

    @Override
    public SlashCommandData definition() {
        return Command.named("board");
    }

    @Override
    public String feature() {
        return FEATURE;
    }

    @Override
    public void run(Invocation call) {
        GameList all = GameList.of(call.userId(), games, copies);
        // A board that is lost elsewhere may be the one that the player is after.
        boolean anyLost = all.entries().stream().anyMatch(entry -> entry.copy().lost());
        List<GameList.Entry> meant = (anyLost ? all : all.nearest(call.place())).entries();
        if (meant.isEmpty()) {
            call.refuse(Because.NO_LIVE_GAME);
        } else if (meant.size() > 1) {
            call.tell(all.menu(
                    call.words(), call.words().of("list.which_board"), feature(), game -> repostId(game.id())));
        } else {
            GameList.Entry entry = meant.get(0);
            call.onSuccess(
                    reposts.repost(call.userId(), entry.game().id(), call.answer(entry.isPrivateByChoice())), game -> {
                        boards.show(game.id(), call);
                        call.missingPermission()
                                .filter(any -> !entry.isPrivateByChoice())
                                .ifPresent(call::tell);
                    });
        }
    }

    @Override
    public void press(Press press) {
        long gameId = (press.id().action().equals("game") ? press.id() : ComponentId.parse(press.value())).number(0);
        boolean hidden = GameList.of(press.userId(), games, copies).entries().stream()
                .anyMatch(entry -> entry.game().id() == gameId && entry.isPrivateByChoice());
        press.onSuccess(reposts.repost(press.userId(), gameId, press.post().next(hidden)), game -> {
            press.replace(View.note(press.missingPermission()
                    .filter(any -> !hidden)
                    .orElse(press.words().of("reply.below"))));
            boards.changed(game.id());
        });
    }
}
