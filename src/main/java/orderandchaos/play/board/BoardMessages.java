package orderandchaos.play.board;

import java.time.Clock;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import orderandchaos.db.Database;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.RatedLimit;
import orderandchaos.play.game.SamePositions;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.play.rating.RatingChanges;
import orderandchaos.rules.Side;

/** Keeps track of where each game is shown, and of which of those messages are behind. */
public final class BoardMessages {
    /** Long enough for a player to read a private question and answer it. */
    private static final Duration TIME_TO_ANSWER = Duration.ofMinutes(5);

    private final Database database;
    private final BoardMessageTable boardMessages;
    private final GameTable games;
    private final SamePositions samePositions;
    private final RatedLimit ratedLimit;
    private final RatingChanges ratingChanges;
    private final Clock clock;

    private final RedrawTracker redraws;
    private final PingTracker pings;

    /** The versions whose boards have landed ahead of their pings, until {@link #storeDrawn} stores them. */
    private final Map<Long, Integer> shown = new ConcurrentHashMap<>();

    public BoardMessages(
            Database database,
            BoardMessageTable boardMessages,
            GameTable games,
            RatedLimit ratedLimit,
            RatingChanges ratingChanges,
            Clock clock) {
        this.database = database;
        this.boardMessages = boardMessages;
        this.games = games;
        this.samePositions = new SamePositions(games);
        this.ratedLimit = ratedLimit;
        this.ratingChanges = ratingChanges;
        this.clock = clock;
        this.redraws = new RedrawTracker(database, boardMessages, clock);
        this.pings = new PingTracker(database, boardMessages, games, clock);
    }

    public RedrawTracker redraws() {
        return redraws;
    }

    public PingTracker pings() {
        return pings;
    }

    /** The messages that have not been replaced. */
    public List<BoardMessage> serving(long gameId) {
        return database.read(() -> boardMessages.of(gameId)).stream()
                .filter(message -> !message.isReplaced())
                .toList();
    }

    /** The message that serves a seat. */
    public Optional<BoardMessage> serving(long gameId, Side side) {
        return serving(gameId).stream()
                .filter(message -> message.sides().contains(side))
                .findFirst();
    }

    /** New messages beside the game's messages, for the same players in a next game, with their sides swapped or not. */
    public Map<Set<Side>, MessageRef> refsForNextGame(long gameId, boolean swapped) {
        return serving(gameId).stream()
                .collect(Collectors.toMap(
                        message -> swapped
                                ? message.sides().stream().map(Side::opponent).collect(Collectors.toSet())
                                : message.sides(),
                        message -> message.ref().next(message.ref().hidden())));
    }

    public List<BoardMessage> outdated(long gameId) {
        return database.read(() -> boardMessages.outdatedOf(gameId));
    }

    /** What the game's outdated messages are to show. */
    public List<BoardState> toShow(long gameId) {
        return database.read(() -> toShow(games.stored(gameId)));
    }

    /** The newest state of a message; empty if it has been deleted. */
    public Optional<BoardState> state(long boardId) {
        return database.read(() ->
                boardMessages.find(boardId).map(message -> state(games.stored(message.gameId()), message)));
    }

    /**
     * Keeps the token of a click that changes nothing, if its message is lost or soon will be.
     *
     * @return whether it did, in which case the caller must redraw the message through that click
     */
    public boolean keepTokenIfNeeded(long gameId, MessageRef clicked) {
        Optional<BoardMessage> fading =
                database.read(() -> shownIn(gameId, clicked, Set.of())).filter(this::isNearlyOutOfReach);
        fading.ifPresent(message -> database.run(() -> {
            boardMessages.reach(message.id(), clicked);
            boardMessages.redrawAt(message.id(), clock.instant().plus(RedrawTracker.FIRST_RETRY));
        }));
        return fading.isPresent();
    }

    /** Whether a message is out of reach, or soon will be. */
    public boolean isNearlyOutOfReach(BoardMessage message) {
        MessageRef ref = message.ref();
        return message.lost()
                || (!ref.reachableByChannel()
                        && ref.tokenAt(clock.instant().plus(TIME_TO_ANSWER)).isEmpty());
    }

    /** Notes that a board has landed while its ping still waits, so that the clock does not take it to be behind. */
    public void shown(BoardMessage message) {
        shown.merge(message.id(), message.version(), Math::max);
    }

    /** Stores what has been drawn since the last call. */
    public void storeDrawn() {
        redraws.storeDrawn();
        Map<Long, Integer> batch = Map.copyOf(shown);
        if (!batch.isEmpty()) {
            database.run(() -> batch.forEach(boardMessages::shown));
            batch.forEach(shown::remove);
        }
    }

    /** Runs a click's change if it came from a current message, and on success keeps its token for later edits. */
    public <T> Result<T> through(Click click, Supplier<Result<T>> change) {
        return Result.of(shownIn(click).filter(message -> !message.isReplaced()), Because.REPLACED_BOARD)
                .then(message -> {
                    // The token comes first, since the change may start a game that is posted with it.
                    boardMessages.reach(message.id(), click.ref());
                    return change.get();
                });
    }

    /** Takes the game as the caller's transaction has it. */
    public List<BoardState> toShow(Game game) {
        return boardMessages.outdatedOf(game.id()).stream()
                .map(message -> state(game, message))
                .toList();
    }

    public void redrawSoon(long gameId) {
        boardMessages.outdate(gameId, clock.instant());
    }

    private BoardState state(Game game, BoardMessage message) {
        if (game.isLive() || !game.setup().isMeantToBeRated()) {
            return new BoardState(game, message, List.of(), false, game.assisted() && samePositions.holdUp(game));
        }
        boolean rematchRated = game.over().rematch().askedBy() != null && ratedLimit.allows(game.setup());
        return new BoardState(game, message, ratingChanges.of(game.id()), rematchRated, false);
    }

    private Optional<BoardMessage> shownIn(Click click) {
        return withId(boardMessages.of(click.gameId()), click.ref())
                .or(() -> shownIn(
                        click.gameId(),
                        click.ref(),
                        games.stored(click.gameId()).sideOf(click.userId()).stream()
                                .collect(Collectors.toSet())));
    }

    /**
     * The message that was clicked. A click can arrive before the id of its message has been stored, and then goes to the only
     * message that it could be on. A guess between two could retire the board that is in use.
     *
     * @param seats those that the clicker is known to have; a private board is nobody else's
     */
    private Optional<BoardMessage> shownIn(long gameId, MessageRef clicked, Set<Side> seats) {
        List<BoardMessage> all = boardMessages.of(gameId);
        return withId(all, clicked).or(() -> {
            List<BoardMessage> possible = all.stream()
                    .filter(message -> mayHaveLandedAs(clicked, message))
                    .filter(message ->
                            !clicked.hidden() || message.isReplaced() || !Collections.disjoint(message.sides(), seats))
                    .toList();
            return possible.size() == 1 && !isOlderThanRetired(clicked, all)
                    ? Optional.of(possible.get(0))
                    : Optional.empty();
        });
    }

    private static Optional<BoardMessage> withId(List<BoardMessage> all, MessageRef clicked) {
        return all.stream()
                .filter(message -> message.ref().messageId() == clicked.messageId())
                .findFirst();
    }

    /**
     * Whether a board without an id may be that message. A follow-up gets its buttons only once its id is stored, but
     * release 1.0.0 posted them together, so a lost public one counts.
     */
    private static boolean mayHaveLandedAs(MessageRef clicked, BoardMessage message) {
        MessageRef ref = message.ref();
        boolean lostInPublic = message.lost() && !message.isReplaced() && !ref.hidden();
        // Where the bot is a guest, a public message may have been made private.
        boolean sameAudience = ref.hidden() == clicked.hidden()
                || (clicked.hidden() && !ref.place().botIsMember());
        return !ref.exists()
                && sameAudience
                && (ref.awaitsReply() || ref.reachableByChannel() || lostInPublic)
                && ref.place().channelId() == clicked.place().channelId();
    }

    /** Ids rise with time, so such a message is itself a retired board, whose message has been deleted. */
    private static boolean isOlderThanRetired(MessageRef clicked, List<BoardMessage> all) {
        return all.stream()
                .anyMatch(message -> message.isReplaced() && message.ref().messageId() > clicked.messageId());
    }
}
