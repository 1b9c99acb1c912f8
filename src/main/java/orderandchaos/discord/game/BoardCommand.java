package orderandchaos.discord.game;

import java.util.List;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.interaction.Command;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.interaction.Controls;
import orderandchaos.discord.interaction.Invocation;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.View;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.action.LiveGames;
import orderandchaos.play.action.Reposts;
import orderandchaos.play.board.BoardMessages;

/** {@code /board}: posts a buried or deleted board again. */
public record BoardCommand(LiveGames games, BoardMessages boardMessages, Reposts reposts, Boards boards)
        implements Command, Controls {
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
        GameList all = GameList.of(call.userId(), games, boardMessages);
        // A board that is lost elsewhere may be the one that the player is after.
        boolean anyLost =
                all.entries().stream().anyMatch(entry -> entry.message().lost());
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
        boolean hidden = GameList.of(press.userId(), games, boardMessages).entries().stream()
                .anyMatch(entry -> entry.game().id() == gameId && entry.isPrivateByChoice());
        press.onSuccess(reposts.repost(press.userId(), gameId, press.message().next(hidden)), game -> {
            press.replace(View.note(press.missingPermission()
                    .filter(any -> !hidden)
                    .orElse(press.words().of("reply.below"))));
            boards.changed(game.id());
        });
    }
}
