package orderandchaos.discord.game;

import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import net.dv8tion.jda.api.components.actionrow.ActionRow;
import net.dv8tion.jda.api.components.selections.SelectMenu;
import net.dv8tion.jda.api.components.selections.StringSelectMenu;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.Place;
import orderandchaos.play.action.LiveGames;
import orderandchaos.play.board.BoardMessage;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.rules.Side;

/** A player's live games, own turn first, for the commands that have to pick one. */
record GameList(long userId, List<Entry> entries) {
    /** A game, and the message of it that serves this player. */
    record Entry(Game game, Side side, BoardMessage message) {
        boolean isPrivateByChoice() {
            return game.kind() == GameKind.TOURNAMENT
                    || (message.ref().hidden() && !game.kind().isBetweenPeople());
        }
    }

    static GameList of(long userId, LiveGames games, BoardMessages boardMessages) {
        return new GameList(
                userId,
                games.liveOf(userId).stream()
                        .flatMap(game -> {
                            Side side = game.sideOf(userId).orElseThrow();
                            return boardMessages
                                    .serving(game.id(), side)
                                    .map(message -> new Entry(game, side, message))
                                    .stream();
                        })
                        .toList());
    }

    /** The games shown in this channel, or all if there is none. */
    GameList nearest(Place place) {
        GameList here = where(entry -> entry.message().ref().place().channelId() == place.channelId());
        return here.entries.isEmpty() ? this : here;
    }

    GameList where(Predicate<Entry> condition) {
        return new GameList(userId, entries.stream().filter(condition).toList());
    }

    /** Asks which game is meant. Each option's value is a component id for the action that was asked for. */
    View menu(Wording words, String question, String feature, Function<Game, String> action) {
        StringSelectMenu.Builder menu =
                StringSelectMenu.create(ComponentId.write(feature, "pick")).setPlaceholder(words.of("list.pick"));
        entries.stream().limit(SelectMenu.OPTIONS_MAX_AMOUNT).forEach(entry -> {
            Game game = entry.game();
            String number = Long.toString(game.id());
            String label = game.kind() == GameKind.PASS_AND_PLAY
                    ? words.of("list.alone", number)
                    : words.of(
                            "list.against",
                            number,
                            Names.of(
                                    words,
                                    game,
                                    entry.side().opponent(),
                                    entry.message().sides()));
            String turn = words.of(
                    game.awaits(userId) ? "list.your_turn" : "list.their_turn",
                    words.side(entry.side()),
                    game.moves().size() + 1);
            menu.addOption(label, action.apply(game), turn);
        });
        return View.of(TextDisplay.of(question), ActionRow.of(menu.build()));
    }
}
