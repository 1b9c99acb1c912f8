package orderandchaos.play.learn;

import java.time.Clock;
import java.util.Optional;
import orderandchaos.play.Post;
import orderandchaos.play.Transactions;

/** Remembers who has been asked to wait for slow work, so that they can be told if a restart cuts it off. */
public record Waits(Transactions transactions, WaitStore store, Clock clock) {
    /** Takes the id of a button that asks for the work again, and returns the wait's number. */
    public long begin(Post post, String again) {
        return transactions.write(() -> store.add(post, again));
    }

    public void end(long id) {
        transactions.run(() -> store.remove(id));
    }

    public Optional<String> again(long id) {
        return transactions.read(() -> store.again(id));
    }

    /** Marks the wait as one whose result could not be shown. */
    public void cutOff(long id) {
        transactions.run(() -> store.redrawAt(id, clock.instant()));
    }

    /** To be called at the start, when every stored wait is for work that is gone. */
    public void cutOff() {
        if (transactions.read(store::isAny)) {
            transactions.run(() -> store.outdateAll(clock.instant()));
        }
    }
}
