package orderandchaos.play.coach;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.game.Game;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Symmetry;

/**
 * The positions that are kept from one person at one moment, along with all that are near them.
 *
 * @param own their live games that are meant to be played without help
 * @param watched those of the live games that they have watched
 * @param puzzle those of today's puzzle, until they have finished it
 * @param rated those of everyone's live rated games
 */
public record GuardedPositions(List<Game> own, List<Board> watched, List<Board> puzzle, List<Board> rated) {
    /** Stones added or removed. One that is moved or changes its symbol counts as both. */
    private static final int REACH = 2;

    /** So many games share their first stones that guarding those would refuse players by chance. */
    private static final int FEWEST_SHARED_STONES = 3;

    public GuardedPositions withoutRated() {
        return new GuardedPositions(own, watched, puzzle, List.of());
    }

    /** Of the person's own games, guards only these. */
    public GuardedPositions withOwn(Predicate<Game> guarded) {
        return new GuardedPositions(own.stream().filter(guarded).toList(), watched, puzzle, rated);
    }

    /** Why one of the positions may not be looked at, if so. */
    public Optional<Refusal> objectionTo(List<Board> positions) {
        List<Board> images = images(positions);
        Optional<Game> ownGame = ownGameAmong(images);
        if (ownGame.isPresent()) {
            return Optional.of(new Refusal.OwnGame(ownGame.get().id()));
        }
        if (anyNear(images, watched)) {
            return Optional.of(Because.POSITION_OF_WATCHED_GAME);
        }
        if (anyNear(images, puzzle)) {
            return Optional.of(Because.POSITION_OF_DAILY_PUZZLE);
        }
        return anyNear(images, rated) ? Optional.of(Because.POSITION_OF_RATED_GAME) : Optional.empty();
    }

    public Optional<Refusal> objectionTo(Board... positions) {
        return objectionTo(List.of(positions));
    }

    public Optional<Game> ownGameNear(List<Board> positions) {
        return ownGameAmong(images(positions));
    }

    /** The line up to the first move that would reach a guarded position. */
    public List<Move> cut(Board start, List<Move> line) {
        Board board = start;
        for (int made = 0; made < line.size(); made++) {
            board = board.play(line.get(made));
            if (objectionTo(board).isPresent()) {
                return line.subList(0, made);
            }
        }
        return line;
    }

    private Optional<Game> ownGameAmong(List<Board> images) {
        return own.stream()
                .filter(game -> anyNear(images, List.of(game.board())))
                .findFirst();
    }

    private static List<Board> images(List<Board> positions) {
        return positions.stream()
                .flatMap(position -> Symmetry.ALL.stream().map(symmetry -> symmetry.apply(position)))
                .toList();
    }

    private static boolean anyNear(List<Board> images, List<Board> guarded) {
        for (Board board : guarded) {
            for (Board image : images) {
                if (areNear(image, board)) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean areNear(Board one, Board other) {
        return Long.bitCount(one.xs() ^ other.xs()) + Long.bitCount(one.os() ^ other.os()) <= REACH
                && Long.bitCount((one.xs() & other.xs()) | (one.os() & other.os())) >= FEWEST_SHARED_STONES;
    }
}
