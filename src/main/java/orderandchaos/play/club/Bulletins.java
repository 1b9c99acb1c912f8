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
import orderandchaos.db.Database;
import orderandchaos.play.Place;
import orderandchaos.play.club.Bulletin.Kind;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;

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

    private final Database database;
    private final BulletinTable table;
    private final Clock clock;
    private final RedrawTracker redraws;

    // The latest second that has been handed out, and how often. Only the writer touches them.
    private Instant slot = Instant.MIN;
    private int inSlot;

    public Bulletins(Database database, BulletinTable table, Clock clock) {
        this.database = database;
        this.table = table;
        this.clock = clock;
        this.redraws = new RedrawTracker(database, table, clock);
    }

    public RedrawTracker redraws() {
        return redraws;
    }

    public Optional<Place> home(long serverId) {
        return database.read(() -> table.home(serverId)).map(MessageRef::place);
    }

    /** For a manager. Today's puzzle follows at once, unless the server has had it. */
    public void chooseHome(long serverId, long channelId, Locale language) {
        database.run(() -> {
            table.setHome(serverId, channelId, language);
            addPuzzle(serverId, clock::instant);
        });
    }

    /** For a manager. */
    public void turnOff(long serverId) {
        database.run(() -> {
            table.home(serverId).ifPresent(home -> table.setHome(serverId, 0, home.language()));
            table.lostIn(serverId).forEach(this::delete);
        });
    }

    /** The bulletins that Discord has refused or never confirmed, and that are still news. */
    public List<Bulletin> missed(long serverId) {
        return database.read(() -> table.lostIn(serverId)).stream()
                .filter(this::isNews)
                .toList();
    }

    /** For a manager, who has seen that the missed bulletins are not there. */
    public void postAgain(long serverId) {
        database.run(() -> missed(serverId).forEach(old -> {
            delete(old);
            add(serverId, old.kind(), old.subject(), clock.instant(), old.expires());
        }));
    }

    public void welcome(Place place, Locale language) {
        Instant now = clock.instant();
        database.run(() -> table.add(
                new MessageRef(place, 0, false, null, language), Kind.WELCOME, 0, now, now.plus(WELCOME_LIFE)));
    }

    public List<BulletinTable.SolvedBy> solvers(long serverId, LocalDate day) {
        return database.read(() -> table.solvers(serverId, day));
    }

    /** A chore: adds the day's puzzles. */
    public void tick() {
        List<Long> servers = database.read(() -> table.awaitingPuzzle(today(), ADDED_IN_A_WRITE));
        if (!servers.isEmpty()) {
            database.run(() -> servers.forEach(serverId -> addPuzzle(serverId, this::nextSlot)));
        }
    }

    /**
     * Gives a bulletin that may be sent now. One whose channel is not {@code open} waits without a request, and comes round
     * again until it expires.
     */
    public Optional<Bulletin> take(long id, Predicate<Place> open) {
        return database.write(() -> table.find(id).flatMap(bulletin -> {
            Instant now = clock.instant();
            Instant triedAt = bulletin.triedAt();
            MessageRef ref = bulletin.message().ref();
            if (ref.exists() || !isNews(bulletin)) {
                delete(bulletin);
                return Optional.empty();
            }
            if (bulletin.message().lost()) {
                table.drawn(id, bulletin.message().version());
                return Optional.empty();
            }
            return (triedAt != null || !bulletin.kind().isForHome()
                            ? Optional.of(ref)
                            : table.home(bulletin.serverId()))
                    .filter(address -> open.test(address.place()))
                    .flatMap(address -> {
                        table.address(id, address, triedAt == null ? now : triedAt);
                        return table.find(id);
                    });
        }));
    }

    /** Notes that Discord has refused a bulletin. */
    public void refused(Bulletin bulletin) {
        database.run(
                () -> table.address(bulletin.message().id(), bulletin.message().ref(), null));
    }

    /** Inside the write that awards the title. One that the calendar has brought waits for its turn. */
    void announce(long serverId, long titleId, boolean byCalendar) {
        if (table.home(serverId).isPresent()) {
            Instant due = byCalendar ? nextSlot() : clock.instant();
            add(serverId, Kind.RESULT, titleId, due, due.plus(RESULT_LIFE));
        }
    }

    private void addPuzzle(long serverId, Supplier<Instant> due) {
        LocalDate today = today();
        if (table.takePuzzle(serverId, today)) {
            table.lostIn(serverId).stream().filter(old -> !isNews(old)).forEach(this::delete);
            add(
                    serverId,
                    Kind.DAILY_PUZZLE,
                    today.toEpochDay(),
                    due.get(),
                    today.plusDays(1).atStartOfDay(ZoneOffset.UTC).toInstant());
        }
    }

    private void add(long serverId, Kind kind, long subject, Instant due, Instant expires) {
        table.home(serverId).ifPresent(home -> table.add(home, kind, subject, due, expires));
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
        table.delete(bulletin.message().id());
    }

    private LocalDate today() {
        return LocalDate.ofInstant(clock.instant(), ZoneOffset.UTC);
    }
}
