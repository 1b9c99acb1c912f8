package orderandchaos.play.club;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import orderandchaos.play.Place;
import orderandchaos.play.Post;
import orderandchaos.play.Transactions;
import orderandchaos.play.Upkeep;
import orderandchaos.play.club.Bulletin.Kind;

/**
 * Decides what is posted unasked. A bulletin is stored in the write that causes it, and keeps the channel of its first
 * request. One that Discord refuses, or that may have landed where the bot cannot look, is left to a manager.
 */
public final class Bulletins {
    private static final Duration RESULT_LIFE = Duration.ofDays(7);
    private static final Duration WELCOME_LIFE = Duration.ofMinutes(10);

    /** How many of the bulletins that the calendar brings go out in a second: a ninth of what Discord allows the bot. */
    private static final int IN_A_SECOND = 5;

    private static final int ADDED_IN_A_WRITE = 100;

    private final Transactions transactions;
    private final BulletinStore store;
    private final Clock clock;
    private final Upkeep upkeep;

    // The latest second that has been handed out, and how often. Only the writer touches them.
    private Instant slot = Instant.MIN;
    private int inSlot;

    public Bulletins(Transactions transactions, BulletinStore store, Clock clock) {
        this.transactions = transactions;
        this.store = store;
        this.clock = clock;
        this.upkeep = new Upkeep(transactions, store, clock);
    }

    public Upkeep upkeep() {
        return upkeep;
    }

    public Optional<Place> home(long serverId) {
        return transactions.read(() -> store.home(serverId)).map(Post::place);
    }

    /** For a manager. Today's puzzle follows at once, unless the server has had it. */
    public void chooseHome(long serverId, long channelId, Locale language) {
        transactions.run(() -> {
            store.setHome(serverId, channelId, language);
            addPuzzle(serverId, clock::instant);
        });
    }

    /** For a manager. */
    public void turnOff(long serverId) {
        transactions.run(() -> {
            store.home(serverId).ifPresent(home -> store.setHome(serverId, 0, home.language()));
            store.lostIn(serverId).forEach(this::delete);
        });
    }

    /** The bulletins that Discord has refused or never confirmed, and that are still news. */
    public List<Bulletin> missed(long serverId) {
        return transactions.read(() -> store.lostIn(serverId)).stream()
                .filter(this::isNews)
                .toList();
    }

    /** For a manager, who has seen that the missed bulletins are not there. */
    public void postAgain(long serverId) {
        transactions.run(() -> missed(serverId).forEach(old -> {
            delete(old);
            add(serverId, old.kind(), old.subject(), clock.instant(), old.expires());
        }));
    }

    public void welcome(Place place, Locale language) {
        Instant now = clock.instant();
        transactions.run(() ->
                store.add(new Post(place, 0, false, null, language), Kind.WELCOME, 0, now, now.plus(WELCOME_LIFE)));
    }

    public List<BulletinStore.Solver> solvers(long serverId, LocalDate day) {
        return transactions.read(() -> store.solvers(serverId, day));
    }

    /** A chore: adds the day's puzzles. */
public void tick() {
        List<Long> servers = transactions.read(() -> store.awaitingPuzzle(today(), ADDED_IN_A_WRITE));
        if (!servers.isEmpty()) {
            transactions.run(() -> servers.forEach(serverId -> addPuzzle(serverId, this::nextSlot)));
        }
        
    }

    /**
     * Gives a bulletin that may be sent now. One whose channel is not {@code open} waits without a request, and comes round
     * again until it expires.
     */
    public Optional<Bulletin> take(long id, Predicate<Place> open) {
        return transactions.write(() -> store.find(id).flatMap(bulletin -> {
            Instant now = clock.instant();
            Instant triedAt = bulletin.triedAt();
            Post post = bulletin.message().post();
            if (post.exists() || !isNews(bulletin)) {
                delete(bulletin);
                return Optional.empty();
            }
            if (bulletin.message().lost()) {
                store.drawn(id, bulletin.message().version());
                return Optional.empty();
            }
            return (triedAt != null || bulletin.kind() == Kind.WELCOME
                            ? Optional.of(post)
                            : store.home(bulletin.serverId()))
                    .filter(address -> open.test(address.place()))
                    .flatMap(address -> {
                        store.address(id, address, triedAt == null ? now : triedAt);
                        return store.find(id);
                    });
        }));
    }

    /** Notes that Discord has refused a bulletin. */
    public void refused(Bulletin bulletin) {
        transactions.run(
                () -> store.address(bulletin.message().id(), bulletin.message().post(), null));
    }

    /** Inside the write that awards the title. One that the calendar has brought waits for its turn. */
    void announce(long serverId, long titleId, boolean byCalendar) {
        if (store.home(serverId).isPresent()) {
            Instant due = byCalendar ? nextSlot() : clock.instant();
            add(serverId, Kind.RESULT, titleId, due, due.plus(RESULT_LIFE));
        }
    }

    private void addPuzzle(long serverId, Supplier<Instant> due) {
        LocalDate today = today();
        if (store.takePuzzle(serverId, today)) {
            store.lostIn(serverId).stream().filter(old -> !isNews(old)).forEach(this::delete);
            add(
                    serverId,
                    Kind.DAILY_PUZZLE,
                    today.toEpochDay(),
                    due.get(),
                    today.plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant());
        }
    }

    private void add(long serverId, Kind kind, long subject, Instant due, Instant expires) {
        store.home(serverId).ifPresent(home -> store.add(home, kind, subject, due, expires));
    }

    private Instant nextSlot() {
        Instant now = clock.instant();
        Instant following = slot.plusSeconds(1);
        if (!now.isBefore(following) || inSlot == IN_A_SECOND) {
            slot = now.isBefore(following) ? following : now;
            inSlot = 0;
        }
        inSlot++;
        return slot;
    }

    private boolean isNews(Bulletin bulletin) {
        return clock.instant().isBefore(bulletin.expires());
    }

    private void delete(Bulletin bulletin) {
        store.delete(bulletin.message().id());
    }

    private LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }
}
