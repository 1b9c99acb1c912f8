package orderandchaos.store;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.Executor;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Backs the database up at intervals, and keeps the last few. The files' names are the only record, such as
 * {@code games.db.scheduled-20261224T030000Z.backup}: they tell when the next is due, and no other file is deleted.
 */
public final class ScheduledBackups {
    private static final Logger LOG = LoggerFactory.getLogger(ScheduledBackups.class);
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmssX").withZone(ZoneOffset.UTC);
    private static final Duration RETRY = Duration.ofMinutes(15);
    private static final String WHOLE = ".backup";

    private final Path database;
    private final BackupSettings settings;
    private final Path folder;
    private final String prefix;
    private final Executor background;
    private final Clock clock;
    private volatile Instant nextLook;

    public ScheduledBackups(Path database, BackupSettings settings, Executor background, Clock clock) {
        this.database = database;
        this.settings = settings;
        this.folder = requireNonNullElse(settings.folder(), database.resolveSibling("backups"));
        this.prefix = database.getFileName() + ".scheduled-";
        this.background = background;
        this.clock = clock;
        this.nextLook = settings.every().isZero() ? Instant.MAX : Instant.MIN;
    }

    /** Returns at once: everything that touches the disk is done in the background. */
    public void tick() {
        if (!clock.instant().isBefore(nextLook)) {
            nextLook = Instant.MAX;
            background.execute(this::attempt);
        }
    }

    private void attempt() {
        try {
            nextLook = backUpIfDue(clock.instant()).plus(settings.every());
        } catch (IOException | RuntimeException e) {
            Exception worded =
                    e instanceof DatabaseFileException ? e : DatabaseFileException.of("use " + folder, database, e);
            LOG.warn(
                    "A scheduled backup failed, and is tried again in {} minutes. {}",
                    RETRY.toMinutes(),
                    worded.getMessage());
            nextLook = clock.instant().plus(RETRY);
        }
    }

    /** Returns the time of the newest backup. Older ones go only once a newer one is whole. */
    private Instant backUpIfDue(Instant now) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder);
        }
        // A bot that was killed in the middle of a backup has left these.
        delete(files("\\.\\d+\\.partial(-journal)?"));
        // One from the future, made while the clock was wrong, must not put off the next.
        Instant newest = files("").stream()
                .map(this::timeOf)
                .filter(time -> !time.isAfter(now))
                .findFirst()
                .orElse(Instant.MIN);
        if (!now.isBefore(newest.plus(settings.every()))) {
            newest = now;
            Backups.create(database, named(now));
            LOG.info("Backed up to {}", named(now));
        }
        Path current = named(newest);
        delete(files("").stream()
                .filter(file -> !file.equals(current))
                .skip(settings.kept() - 1L)
                .toList());
        return newest;
    }

    /** This database's scheduled files with this pattern after a backup's name, newest first. */
    private List<Path> files(String ending) throws IOException {
        Pattern name = Pattern.compile(Pattern.quote(prefix) + "\\d{8}T\\d{6}Z" + Pattern.quote(WHOLE) + ending);
        try (Stream<Path> all = Files.list(folder)) {
            return all.filter(
                            file -> name.matcher(file.getFileName().toString()).matches())
                    .filter(file -> Files.isRegularFile(file, NOFOLLOW_LINKS))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        }
    }

    private Path named(Instant time) {
        return folder.resolve(prefix + TIME.format(time) + WHOLE);
    }

    private Instant timeOf(Path backup) {
        String name = backup.getFileName().toString();
        return TIME.parse(name.substring(prefix.length(), name.length() - WHOLE.length()), Instant::from);
    }

    private static void delete(List<Path> files) throws IOException {
        for (Path file : files) {
            Files.delete(file);
        }
    }
}
