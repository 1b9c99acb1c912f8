package orderandchaos.play.ladder;

import java.util.Map;
import orderandchaos.app.Play;
import orderandchaos.engine.Rung;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Setup;
import orderandchaos.play.player.Player;
import orderandchaos.play.referee.Scripted;

/** Plays whole matches on the ladder by script, without boards. */
public record Climber(Play play, Player player, long serverId) {
    private static final String QUICK = "a1X a6O b1X c6O c1X e6O d1X f4O e1X";
    private static final String SLOW = "a1X a6O b1X c6O c1X e6O d1X f4O a3O c4O e1X";
    private static final String BLOCKED = "a1X b1X c1O d1O e1X f1X a2O b2O c2X d2X e2O f2O a3X b3X c3O d3O e3X f3X "
            + "a4O b4O c4X d4X e4O f4O a5X b5X c5O d5O e5X f5X a6O b6O c6X d6X e6O f6O";

    /** Passes by being quicker as Order. */
    public void pass(int rung) {
        match(rung, QUICK, SLOW);
    }

    /** Wins as Order, but no quicker than the opponent. */
    public void draw(int rung) {
        match(rung, QUICK, QUICK);
    }

    /** Wins only as Chaos. */
    public void failAsOrder(int rung) {
        match(rung, BLOCKED, BLOCKED);
    }

    private void match(int rung, String firstMoves, String secondMoves) {
        Game first =
                play.database.write(() -> play.starter.start(Setup.ladder(player, new Rung(rung), serverId), Map.of()));
        script(first, firstMoves);
        script(
                play.database
                        .write(() -> play.tables.games.secondAfter(first.id()))
                        .orElseThrow(),
                secondMoves);
    }

    private void script(Game game, String moves) {
        for (String move : moves.split(" ", -1)) {
            if (!Scripted.play(play.database, play.referee, game.id(), move).isLive()) {
                return;
            }
        }
    }
}
