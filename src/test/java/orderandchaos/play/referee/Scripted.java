package orderandchaos.play.referee;

import orderandchaos.db.Database;
import orderandchaos.play.game.Game;
import orderandchaos.rules.Notation;

/** Makes moves for whoever is to move, the AI included, so that a test can choose how a game against it goes. */
public final class Scripted {
    private Scripted() {}

    public static Game play(Database database, Referee referee, long gameId, String moves) {
        return database.write(() -> {
            Game game = referee.stored(gameId);
            for (String move : moves.split(" ", -1)) {
                game = referee.play(game, Notation.move(move));
            }
            return game;
        });
    }
}
