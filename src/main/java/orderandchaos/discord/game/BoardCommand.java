package orderandchaos.discord.game;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import net.dv8tion.jda.api.interactions.commands.build.SlashCommandData;
import orderandchaos.discord.board.Boards;
import orderandchaos.discord.board.PingView;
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
import orderandchaos.play.board.BoardPing;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.message.MessageRef;

/** {@code /board}: posts a buried or deleted board again. */
public record BoardCommand(LiveGames games, BoardMessages boardMessages, Reposts reposts, Boards boards)
        implements Command, Controls {
    private static final String FEATURE = PingView.REPOST;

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
        if (press.id().action().equals(PingView.PINGED)) {
            bringBack(press);
        } else {
            repostChosen(press);
        }
    }

    /** Posts the boards that a ping calls this user to. The ping stays, since it may call others too. */
    private void bringBack(Press press) {
        Map<Long, GameKind> called = boardMessages.pings().calling(press.userId(), press.message()).stream()
                .map(BoardPing::game)
                .collect(Collectors.toMap(Game::id, Game::kind, (one, same) -> one, TreeMap::new));
        if (called.isEmpty()) {
            press.tell(press.words().of("ping.not_yours"));
        }
        called.forEach((gameId, kind) -> {
            MessageRef ref = press.message().next(press.message().hidden() || kind == GameKind.TOURNAMENT);
            press.onSuccess(reposts.repostEvenIfOver(press.userId(), gameId, ref), game -> {
                press.reply().defer();
                boards.changed(gameId);
            });
        });
    }

    private void repostChosen(Press press) {
        long gameId = (press.id().action().equals("game") ? press.id() : press.valueAsId()).number(0);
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
