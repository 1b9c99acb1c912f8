package orderandchaos.play.match;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import orderandchaos.db.Database;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.EndingListener;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Setup;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.referee.Starter;
import orderandchaos.rules.Attack;

/**
 * Carries a match from game 1 to game 2, and to its end. All of it happens in the write that ends a game, so no crash can leave
 * a match between its games. To begin one, start a game whose set-up is {@link Setup#asMatch}.
 */
public final class Matches implements EndingListener {
    private final Database database;
    private final GameTable games;
    private final Referee referee;
    private final Starter starter;
    private final BoardMessages boardMessages;
    private final GameListener boards;
    private final List<MatchListener> listeners = new CopyOnWriteArrayList<>();

    /** {@code boards} hears of the game that changes because the other game of its match did. */
    public Matches(
            Database database,
            GameTable games,
            Referee referee,
            Starter starter,
            BoardMessages boardMessages,
            GameListener boards) {
        this.database = database;
        this.games = games;
        this.referee = referee;
        this.starter = starter;
        this.boardMessages = boardMessages;
        this.boards = boards;
    }

    /** Adds a listener. It hears of a match after the standings have. */
    public void addListener(MatchListener listener) {
        listeners.add(listener);
    }

    @Override
    public void ended(Game game) {
        if (game.hasSecondGame()) {
            show(startSecond(game));
        } else if (game.setup().leg() instanceof Leg.Second leg) {
            Game first = game.over().ending() == Ending.STOPPED ? annulled(firstOf(leg)) : firstOf(leg);
            listeners.forEach(listener -> listener.ended(new FinishedMatch(first, game)));
        } else if (game.setup().isMatch()) {
            listeners.forEach(listener -> listener.ended(new FinishedMatch(game, null)));
        }
    }

    /** Voiding either game cancels the whole match. The listeners hear of that when game 2's turn comes. */
    @Override
    public void voided(Game game) {
        if (game.setup().leg() instanceof Leg.Second leg) {
            FinishedMatch match = new FinishedMatch(annulled(firstOf(leg)), game);
            listeners.forEach(listener -> listener.voided(match));
        } else if (game.hasSecondGame()) {
            Game second = games.secondAfter(game.id()).orElseThrow();
            if (second.isLive()) {
                show(referee.stop(second));
            } else if (second.matchOutcome().isPresent()) {
                annulled(second);
            }
        }
    }

    /** Help in game 1 counts for the whole match. */
    private Game startSecond(Game first) {
        Attack target = Attack.of(first.moves(), requireNonNull(first.over().winner()));
        Game second = starter.start(
                first.setup().secondGame(first.id(), target), boardMessages.refsForNextGame(first.id(), true));
        return first.assisted() ? referee.assist(second) : second;
    }

    private Game firstOf(Leg.Second leg) {
        return games.stored(leg.firstGameId());
    }

    private Game annulled(Game game) {
        return game.over().voided() ? game : show(referee.voidGame(game));
    }

    private Game show(Game changed) {
        database.afterCommit(() -> boards.changed(changed.id()));
        return changed;
    }
}
