package orderandchaos.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Stream;
import orderandchaos.e2e.Sighting;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.standin.Message;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/** A tournament player who knows only what they are shown. One thread calls all of it. */
final class Competitor {
    /** Order makes five in five, six or seven moves, so that matches are won, lost and drawn. */
    private static final List<List<Move>> GAMES = Stream.of(
                    "a1X a6O b1X c6O c1X e6O d1X f4O e1X",
                    "a1X a6O b1X c6O c1X e6O d1X f4O a3O c4X e1X",
                    "a1X a6O b1X c6O c1X e6O d1X f4O a3O c4X e3O b5X e1X")
            .map(Notation::game)
            .toList();

    final User user;
    /** The calls of rounds that have pinged them. */
    final List<Message> calls = new ArrayList<>();

    /** The message and position on which they last moved. */
    private Map.Entry<Message, Sighting> answered;

    Competitor(User user) {
        this.user = user;
    }

    void called(Message call) {
        calls.add(call);
        pressPlay();
    }

    /** What a player does whose match stands still. If it is over, they are told so. */
    void pressPlay() {
        answered = null;
        if (!calls.isEmpty()) {
            user.startClick(calls.get(calls.size() - 1), "Play");
        }
    }

    /** Moves if it is their turn. */
    void see(Snapshot board, Sighting game) {
        Map.Entry<Message, Sighting> position = Map.entry(board.message(), game);
        boolean isOrder = board.text().contains("Game " + game.gameId() + " · **" + user.name() + "**");
        if (!game.over() && isOrder == (game.revision() % 2 == 0) && !position.equals(answered)) {
            answered = position;
            List<Move> moves = GAMES.get(new Random(game.gameId() * 7919).nextInt(GAMES.size()));
            user.startClickId(board, game.buttonFor(moves.get(game.revision())));
        }
    }
}
