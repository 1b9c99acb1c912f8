package orderandchaos.play.game;

import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.play.Pace;
import orderandchaos.rules.Attack;
import orderandchaos.rules.Board;
import orderandchaos.rules.MatchOutcome;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/**
 * A game as stored.
 *
 * @param seed makes the AI's moves repeatable
 * @param revision rises with every move and undo and never falls, so a click on an older position can be told
 * @param assisted whether the player had help against the AI: a hint, an undo, a review or a copied position
 */
public record Game(
        long id,
        Setup setup,
        long seed,
        Instant startedAt,
        List<Move> moves,
        int revision,
        boolean assisted,
        Status status) {

    /** A round waits for its slowest game, so a tournament game has a limit for all moves together. */
    private static final int PERIODS_IN_RESERVE = 10;

    private static final Duration IDLE_AFTER = Duration.ofMinutes(1);

    public Board board() {
        return Board.after(moves);
    }

    public GameKind kind() {
        return setup.kind();
    }

    public Lineup lineup() {
        return setup.lineup();
    }

    /** A match goes by the id of its game 1. A single game gives its own. */
    public long matchId() {
        return setup.leg() instanceof Leg.Second leg ? leg.firstGameId() : id;
    }

    public Side mover() {
        return Side.toMoveAfter(moves.size());
    }

    public Optional<Move> lastMove() {
        return moves.isEmpty() ? Optional.empty() : Optional.of(moves.get(moves.size() - 1));
    }

    public boolean isLive() {
        return status instanceof Status.Live;
    }

    /** The status of a game known to be live. */
    public Status.Live live() {
        return (Status.Live) status;
    }

    /** The status of a game known to be over. */
    public Status.Over over() {
        return (Status.Over) status;
    }

    public boolean awaitsAi() {
        return isLive() && lineup().player(mover()).isEmpty();
    }

    public boolean awaits(long userId) {
        return isLive() && lineup().seats(userId, mover());
    }

    /** The side that a user plays; in pass-and-play, the one to move. */
    public Optional<Side> sideOf(long userId) {
        return Stream.of(mover(), mover().opponent())
                .filter(side -> lineup().seats(userId, side))
                .findFirst();
    }

    public boolean hasMoved(Side side) {
        return moves.size() > (side == Side.ORDER ? 0 : 1);
    }

    /**
     * Whether leaving the game loses it: both have moved, or a move against the AI has been undone. Otherwise undoing back
     * to the start would turn any loss into an abort. Game 2 of a match, and a binding match, are under way from the start.
     */
    public boolean isUnderWay() {
        boolean undone = revision > moves.size();
        return hasMoved(Side.CHAOS) || (setup.kind().isAgainstAi() && undone) || !setup.isVoluntary();
    }

    /** Whether a hint or an undo would make this game count as assisted, which the player has to confirm. */
    public boolean helpNeedsConsent() {
        return setup.kind().isAgainstAi() && !assisted && !isSafeFromAi();
    }

    /** Whether the AI can no longer win this match, in whose game 2 it is Order. From then on nothing counts as help. */
    public boolean isSafeFromAi() {
        return setup.kind().isAgainstAi()
                && matchOutcome()
                        .filter(outcome -> outcome != MatchOutcome.ORDER_WINS)
                        .isPresent();
    }

    /** Whether the result belongs in stats and on leaderboards. */
    public boolean counts() {
        return status instanceof Status.Over over
                && over.winner() != null
                && !over.voided()
                && setup.kind() != GameKind.PASS_AND_PLAY;
    }

    /** Whether this is game 1 of a match and has a winner, so that game 2 has begun. */
    public boolean hasSecondGame() {
        return setup.leg() instanceof Leg.First && status instanceof Status.Over over && over.winner() != null;
    }

    /** In game 2: the match's outcome from the moment that it is decided, even if it is voided later. */
    public Optional<MatchOutcome> matchOutcome() {
        if (!(setup.leg() instanceof Leg.Second leg) || (!isLive() && over().ending() == Ending.STOPPED)) {
            return Optional.empty();
        }
        Side winner = isLive() ? null : over().winner();
        return winner == null
                ? leg.target().decidedBy(moves)
                : Optional.of(Attack.of(moves, winner).against(leg.target()));
    }

    /** The running score of the rematches, with this game's result once it counts. In a match it is a score of matches. */
    public Score score() {
        if (isLive() || over().voided()) {
            return setup.score();
        }
        Optional<Side> winner = setup.isMatch()
                ? matchOutcome().flatMap(MatchOutcome::winner)
                : Optional.ofNullable(over().winner()).filter(any -> counts());
        return winner.map(setup.score()::plusWinFor).orElse(setup.score());
    }

    /** In a live tournament game, what a side had left for all its moves when this turn began. */
    public Optional<Duration> reserve(Side side) {
        return setup.kind() == GameKind.TOURNAMENT
                ? Optional.of(setup.timePerMove()
                        .multipliedBy(PERIODS_IN_RESERVE)
                        .minus(live().timer().usedBy(side)))
                : Optional.empty();
    }

    /** When the clock of a live game next needs attention: for an idle mover, for the reminder, or at the deadline. */
    public Instant alarm() {
        Timer timer = live().timer();
        Pace pace = setup.pace();
        if (pace == null || timer.stage() == Timer.Stage.REMINDED) {
            return timer.deadline();
        }
        Instant reminder = timer.deadline().minus(pace.warning());
        Instant idle = timer.deadline().minus(turnLength(mover())).plus(IDLE_AFTER);
        return timer.stage() == Timer.Stage.FRESH && !pingsEveryTurn() && idle.isBefore(reminder) ? idle : reminder;
    }

    /** Whether the mover is pinged at once, as on the one-day clock after the first move. */
    public boolean pingsEveryTurn() {
        return setup.pace() == Pace.ONE_DAY && revision > 0;
    }

    public Game with(Status newStatus) {
        return new Game(id, setup, seed, startedAt, moves, revision, assisted, newStatus);
    }

    public Game asAssisted() {
        return new Game(id, setup, seed, startedAt, moves, revision, assisted || !isSafeFromAi(), status);
    }

    public Game after(Move move, Instant now) {
        return at(Stream.concat(moves.stream(), Stream.of(move)).toList(), now);
    }

    /** The game as it stood before that side's last move. */
    public Game beforeLastMoveOf(Side side, Instant now) {
        return at(List.copyOf(moves.subList(0, moves.size() - (side == mover() ? 2 : 1))), now);
    }

    private Duration turnLength(Side side) {
        return reserve(side)
                .filter(left -> left.compareTo(setup.timePerMove()) < 0)
                .orElse(setup.timePerMove());
    }

    private Game at(List<Move> newMoves, Instant now) {
        Timer timer = setup.kind() == GameKind.TOURNAMENT
                ? live().timer().charged(mover(), turnLength(mover()), now)
                : live().timer();
        Status turn = new Status.Live(
                live().grid().restingOn(Board.after(newMoves)),
                timer.restarted(now.plus(turnLength(Side.toMoveAfter(newMoves.size())))),
                null);
        return new Game(id, setup, seed, startedAt, newMoves, revision + 1, assisted, turn);
    }
}
