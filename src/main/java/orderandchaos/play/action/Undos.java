package orderandchaos.play.action;

import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.board.BoardMessages;
import orderandchaos.play.board.Click;
import orderandchaos.play.game.Game;
import orderandchaos.play.referee.Referee;
import orderandchaos.rules.Side;

/** Taking moves back: at will when playing alone, and with the opponent's consent in an unrated game. */
public record Undos(Database database, Referee referee, BoardMessages boardMessages) {

    /** The game, if the user may undo or ask to undo a move in it. */
    public Result<Game> check(long userId, long gameId, int revision) {
        return database.read(
                () -> referee.liveGameOf(userId, gameId, revision).unless(game -> objectionTo(game, userId)));
    }

    /** Why the user may not undo in this live game of theirs. */
    public static Optional<Refusal> objectionTo(Game game, long userId) {
        if (game.setup().rated()) {
            return Optional.of(Because.RATED_UNDO);
        }
        if (game.isSafeFromAi()) {
            return Optional.of(Because.MATCH_DECIDED);
        }
        return game.hasMoved(undoer(game, userId)) ? Optional.empty() : Optional.of(Because.NOTHING_TO_UNDO);
    }

    /** Undoes the user's last move, or between people asks for that. */
    public Result<Game> undo(Click click) {
        return database.write(() -> check(click.userId(), click.gameId(), click.revision())
                .then(game -> boardMessages.through(click, () -> Result.ok(undo(game, click.userId())))));
    }

    /** The same, confirmed away from the board. */
    public Result<Game> confirm(long userId, long gameId, int revision) {
        return database.write(() -> check(userId, gameId, revision).map(game -> undo(game, userId)));
    }

    /** Only the opponent can allow a takeback; either player can turn it down. */
    public Result<Game> answer(Click click, boolean allow) {
        return database.write(() -> referee.liveGameOf(click.userId(), click.gameId(), click.revision())
                .then(game -> {
                    Side asker = game.live().takebackAskedBy();
                    if (asker == null) {
                        return Result.refused(Because.NO_TAKEBACK_ASKED);
                    }
                    if (allow && game.lineup().seats(click.userId(), asker)) {
                        return Result.refused(Because.OWN_TAKEBACK);
                    }
                    return boardMessages.through(
                            click,
                            () -> Result.ok(
                                    allow
                                            ? referee.takeBack(game, asker)
                                            : referee.save(game.with(game.live().askedBy(null)))));
                }));
    }

    private Game undo(Game game, long userId) {
        Side side = undoer(game, userId);
        return switch (game.kind()) {
            case AI, LADDER -> referee.takeBack(game.asAssisted(), side);
            case PASS_AND_PLAY -> referee.takeBack(game, side);
            case CHALLENGE, INVITE, QUICK_MATCH, TOURNAMENT ->
                referee.save(game.with(game.live().askedBy(side)));
        };
    }

    /** The side whose last move goes; in pass-and-play, whichever moved last. */
    private static Side undoer(Game game, long userId) {
        Side last = game.mover().opponent();
        return game.lineup().seats(userId, last) ? last : game.mover();
    }
}
