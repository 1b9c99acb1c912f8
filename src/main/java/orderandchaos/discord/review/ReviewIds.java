package orderandchaos.discord.review;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import orderandchaos.discord.board.BoardView;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.play.review.Reviewable;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.rules.Notation;
import orderandchaos.rules.NotationException;

/**
 * The ids of a review's buttons, which hold all of its state: a game's number or a move list, then any move's number.
 * A list is {@code m} and two characters a move, the cell in base 36 and the symbol, so that a full game fits.
 */
final class ReviewIds {
    private static final String LIST = "m";

    /** No two buttons of a message may share an id, so several of these do the same: go to the move in the id. */
    enum Action {
        /** Opens the review in a new message. */
        OPEN,
        /** Opens it in place of the clicked message. */
        REOPEN,
        /** The same, and lets the live game whose number is in the id count as assisted. */
        ASSIST,
        SUMMARY,
        REPLAY,
        SHARE,
        /** The menu of moves. */
        JUMP,
        // These three are only on older messages.
        FIRST,
        TURN,
        LAST,
        BACK,
        NEXT,
        MISTAKE
    }

    private ReviewIds() {}

    static String write(Action action, Reviewable subject, int number) {
        Object name =
                subject instanceof Reviewable.Played played ? played.game().id() : pack(subject.moves());
        return ComponentId.write(BoardView.REVIEW, Choices.value(action), name, number);
    }

    static String assist(long reviewedId, long liveId) {
        return ComponentId.write(BoardView.REVIEW, Choices.value(Action.ASSIST), reviewedId, liveId);
    }

    static Action action(ComponentId id) {
        return Choices.read(id.action(), Action.class).orElseThrow(ComponentId.UnknownException::new);
    }

    /** The id's move list; empty if it names a stored game. */
    static Optional<List<Move>> moves(ComponentId id) {
        String name = id.text(0);
        return name.startsWith(LIST) ? Optional.of(unpack(name.substring(LIST.length()))) : Optional.empty();
    }

    private static String pack(List<Move> moves) {
        return moves.stream()
                .map(move -> Integer.toString(move.cell().index(), Cell.COUNT) + move.symbol())
                .collect(Collectors.joining("", LIST, ""));
    }

    private static List<Move> unpack(String packed) {
        if (!packed.matches("([0-9a-z][XO])+")) {
            throw new ComponentId.UnknownException();
        }
        String listed = IntStream.iterate(0, at -> at < packed.length(), at -> at + 2)
                .mapToObj(at ->
                        new Cell(Character.digit(packed.charAt(at), Cell.COUNT)).toString() + packed.charAt(at + 1))
                .collect(Collectors.joining(" "));
        try {
            return Notation.game(listed);
        } catch (NotationException e) {
            throw new ComponentId.UnknownException();
        }
    }
}
