package orderandchaos.e2e;

import java.util.List;
import java.util.stream.Stream;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import orderandchaos.standin.View;

/** A server whose manager, {@link #org}, runs a tournament in {@link #general}. */
abstract class WithTournaments extends WithBot {
    protected final User org = discord.user("org");
    protected final User dan = discord.user("dan");
    protected Message card;

    WithTournaments() {
        club.manager(org);
    }

    protected void create(String format, List<User> players, Object... options) {
        Object[] all = Stream.concat(Stream.of("name", "Cup", "format", format), Stream.of(options))
                .toArray();
        card = org.in(general).command("tournament create", all).message();
        players.forEach(player -> press(player, card, "Join"));
    }

    /** Gives the call of round 1. */
    protected Message begin(String format, User... players) {
        create(format, List.of(players));
        press(org, card, "Start");
        return general.lastMessage();
    }

    /** Presses a button, and gives the newest message that the user then sees. */
    protected Message press(User user, View view, String label) {
        user.startClick(view, label).kind();
        settle();
        return newest(user, view.channel());
    }

    protected Message newest(User user, Channel channel) {
        List<Message> seen = channel.messagesSeenBy(user);
        return seen.get(seen.size() - 1);
    }

    protected Message board(User player) {
        return general.awaitMessage(message -> message.isPrivateTo(player) && message.hasButton("⋯"));
    }

    protected void win(User winner, User loser) {
        press(winner, card, "Play");
        press(loser, card, "Play");
        resign(loser, board(loser));
        resign(loser, board(loser));
    }

    /** Plays a game that Order wins in five moves, each player on their own board. */
    protected void orderWins(User order, User chaos) {
        List<Message> boards = List.of(board(order), board(chaos));
        String[] moves = ORDER_WINS.split(" ", -1);
        for (int index = 0; index < moves.length; index++) {
            move(index % 2 == 0 ? order : chaos, boards.get(index % 2), moves[index]);
        }
    }

    protected List<Message> posted(String text) {
        return general.messages().stream()
                .filter(message -> !message.equals(card) && message.text().contains(text))
                .toList();
    }
}
