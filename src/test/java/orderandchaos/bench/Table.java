package orderandchaos.bench;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.SplittableRandom;
import orderandchaos.e2e.Sighting;
import orderandchaos.engine.Level;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Snapshot;
import orderandchaos.standin.User;

/** A channel where one game follows another, with random moves: a rated one between two people, or one against the AI. */
final class Table {
    private static final int NO_CLICK = -1;

    private final Load load;
    private final Channel channel;
    private final User order;
    private final User chaos;
    private final Optional<Level> ai;
    private final SplittableRandom random;

    private Snapshot board;
    private Sighting seen;
    private long clickNanos;
    private int clickedRevision = NO_CLICK;
    private boolean redrawn;
    private boolean waiting;
    private int hurriedMoves;
    /** Rises with everything that the table does, so that an older plan to act lapses. */
    private int step;

    Table(Load load, Channel channel, User order, User chaos, Optional<Level> ai, SplittableRandom random) {
        this.load = load;
        this.channel = channel;
        this.order = order;
        this.chaos = chaos;
        this.ai = ai;
        this.random = random;
    }

    /** Starts playing, and makes up to so many moves without a pause, so that the tables' games do not keep step. */
    synchronized void open(int mostHurriedMoves) {
        hurriedMoves = random.nextInt(mostHurriedMoves + 1);
        act();
    }

    synchronized boolean isHurrying() {
        return seen == null || hurriedMoves > 0;
    }

    /** Whether it waits for the bot. */
    synchronized boolean isWaiting() {
        return waiting;
    }

    synchronized Optional<Snapshot> liveBoard() {
        return seen == null || seen.over() ? Optional.empty() : Optional.of(board);
    }

    User player() {
        return order;
    }

    /** Does the next thing that the board allows; after a crash, the same thing again. */
    synchronized void act() {
        step++;
        waiting = load.isPlaying();
        if (!waiting) {
            return;
        }
        if (seen == null || seen.over()) {
            ai.ifPresentOrElse(
                    level -> order.in(channel)
                            .startCommand(
                                    "play", "difficulty", level.name().toLowerCase(Locale.ROOT), "side", "random"),
                    () -> order.in(channel).startCommand("challenge", "side", "order", "rated", true));
        } else if (!awaitsAi()) {
            List<Move> moves = seen.board().legalMoves();
            User mover = ai.isPresent() || seen.board().mover() == Side.ORDER ? order : chaos;
            clickedRevision = seen.revision();
            redrawn = false;
            clickNanos = mover.startClickId(board, seen.buttonFor(moves.get(random.nextInt(moves.size()))))
                    .sentNanos();
        }
    }

    synchronized void seeChallenge(Snapshot challenge) {
        chaos.startClick(challenge, "Accept");
    }

    synchronized void see(Snapshot message, Sighting sighting) {
        if (seen != null && (sighting.gameId() < seen.gameId() || sighting.equals(seen))) {
            return;
        }
        board = message;
        seen = sighting;
        boolean answersClick = clickedRevision != NO_CLICK;
        long took = message.nanoTime() - clickNanos;
        if (answersClick && !redrawn) {
            load.tally().redraws().add(took);
            redrawn = true;
        }
        if (awaitsAi()) {
            return;
        }
        // Against the AI, a game that ends with the person's move has had no reply; any other has two more stones.
        if (answersClick && ai.isPresent() && sighting.board().stones() == clickedRevision + 2) {
            load.tally().replied(ai.get(), took);
        }
        clickedRevision = NO_CLICK;
        waiting = false;
        plan();
    }

    private void plan() {
        if (hurriedMoves > 0 || seen.over()) {
            hurriedMoves = Math.max(0, hurriedMoves - 1);
            act();
            return;
        }
        int planned = ++step;
        load.inTurn(this, () -> {
            synchronized (this) {
                if (step == planned) {
                    act();
                }
            }
        });
    }

    private boolean awaitsAi() {
        return ai.isPresent() && board.json().contains("is thinking");
    }
}
