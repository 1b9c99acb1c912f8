package orderandchaos.cli;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import orderandchaos.play.StorageUnavailableException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** What time and failures leave to do, in order. A chore that fails stops neither the others nor its own next turn. */
final class Chores {
    private static final Logger LOG = LoggerFactory.getLogger(Chores.class);

    private final List<Runnable> all = new ArrayList<>();

    /** A lasting fault is logged once, since every second it would fill the disk. */
    private final Set<Runnable> failing = new HashSet<>();

    void add(Runnable... chores) {
        Collections.addAll(all, chores);
    }

    void runAll() {
        all.forEach(this::attempt);
    }

    void attempt(Runnable chore) {
        try {
            chore.run();
            failing.remove(chore);
        } catch (StorageUnavailableException e) {
            LOG.debug("A chore has to wait for the database", e);
        } catch (RuntimeException | Error e) {
            if (failing.add(chore)) {
                LOG.error("A chore failed, and is tried again every second", e);
            }
        }
    }
}
