package orderandchaos.play.review;

import java.time.Clock;
import java.util.Optional;
import orderandchaos.db.Database;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;

/** Remembers who has been asked to wait for slow work, so that they can be told if a restart cuts it off. */
public final class Waits {
    private final Database database;
    private final WaitTable table;
    private final Clock clock;
    private final RedrawTracker redraws;

    public Waits(Database database, WaitTable table, Clock clock) {
        this.database = database;
        this.table = table;
        this.clock = clock;
        this.redraws = new RedrawTracker(database, table, clock);
    }

    public RedrawTracker redraws() {
        return redraws;
    }

    /** Takes the id of a button that asks for the work again, and returns the wait's number. */
    public long begin(MessageRef ref, String again) {
        return database.write(() -> table.add(ref, again));
    }

    public void end(long id) {
        database.run(() -> table.remove(id));
    }

    public Optional<String> again(long id) {
        return database.read(() -> table.again(id));
    }

    /** Marks the wait as one whose result could not be shown. */
    public void cutOff(long id) {
        database.run(() -> table.redrawAt(id, clock.instant()));
    }

    /** To be called at the start, when every stored wait is for work that is gone. */
    public void cutOffAll() {
        if (database.read(table::isAny)) {
            database.run(() -> table.outdateAll(clock.instant()));
        }
    }
}
