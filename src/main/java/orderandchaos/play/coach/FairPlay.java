package orderandchaos.play.coach;

import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.player.Player;
import orderandchaos.play.puzzle.PuzzleRecords;
import orderandchaos.rules.Board;

/**
 * Finds the positions that someone must not be told the truth about. It reads what is stored each time that it is asked,
 * so a move costs nothing more for it. Runs inside the caller's transaction.
 */
public record FairPlay(GameTable games, LivePositionTable live, PuzzleRecords puzzles, PuzzleBook book) {
    /** Among thousands of strangers' games, any shorter opening would be met by chance. */
    private static final int FEWEST_STONES_OF_OTHERS = 8;

    /** The asker is empty if the bot has never stored them. */
    public GuardedPositions against(Optional<Player> asker) {
        return guard(asker, game -> true);
    }

    /** For a hint, which may be about the game that it is asked in. */
    GuardedPositions againstMoverOf(Game hinted) {
        return guard(hinted.lineup().player(hinted.mover()), game -> game.id() != hinted.id());
    }

    private GuardedPositions guard(Optional<Player> asker, Predicate<Game> included) {
        List<Game> own = asker.stream()
                .flatMap(player -> games.liveOf(player.id()).stream())
                .filter(included)
                .filter(game -> game.kind().isBetweenPeople() || game.helpNeedsConsent())
                .toList();
        List<Board> watched = asker.map(player -> live.watchedBy(player.id())).orElse(List.of());
        return new GuardedPositions(own, watched, unfinishedDaily(asker), live.rated(FEWEST_STONES_OF_OTHERS));
    }

    /** Today's puzzle, and where the asker has got to in it. */
    private List<Board> unfinishedDaily(Optional<Player> asker) {
        LocalDate today = puzzles.today();
        return asker.flatMap(player -> puzzles.attempts().daily(player.id(), today))
                .map(attempt -> attempt.isFinished()
                        ? List.<Board>of()
                        : List.of(attempt.task().board(), attempt.retried().board()))
                .orElseGet(() -> List.of(book.on(today).board()));
    }
}
