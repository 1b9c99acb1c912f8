package orderandchaos.db.file;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A database's scheduled backups. Their names are the only record, such as
 * {@code games.db.scheduled-20261224T030000Z.backup}, and no file with another name is touched.
 */
public record BackupFolder(Path database, Path path) {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuuMMdd'T'HHmmssX").withZone(ZoneOffset.UTC);
    private static final String WHOLE = ".backup";

    public static BackupFolder of(Path database, BackupSettings settings) {
        return new BackupFolder(database, requireNonNullElse(settings.folder(), database.resolveSibling("backups")));
    }

    /** The time of the newest backup. One from the future, made while the clock was wrong, does not count. */
    public Optional<Instant> newest(Instant now) throws IOException {
        return files("").stream()
                .map(this::timeOf)
                .filter(time -> !time.isAfter(now))
                .findFirst();
    }

    /**
     * Refuses if the next backup would not fit.
     *
     * @param existing this folder, or the one in which it will be created
     */
    public void requireRoom(Path existing) throws IOException {
        if (Files.exists(database) && inTheWay(existing).isEmpty()) {
            DiskSpace.require(database, existing);
        }
    }

    /** Where room is short, older backups give way to this one. */
    Path add(Instant now) throws IOException {
        List<Path> inTheWay = inTheWay(path);
        if (!inTheWay.isEmpty()) {
            // A damaged database gives no backup, and its older ones are then needed most.
            DatabaseFile.inspect(database);
            delete(inTheWay);
        }
        Backups.create(database, named(now));
        return named(now);
    }

    /** Creates the folder, and deletes what a bot that was killed in the middle of a backup has left in it. */
    void prepare() throws IOException {
        if (!Files.isDirectory(path)) {
            Files.createDirectories(path);
        }
        delete(files("\\.\\d+\\.partial(-journal)?"));
    }

    /** Deletes all but so many backups, of which the one of that time is the first. */
    void keep(int count, Instant newest) throws IOException {
        delete(files("").stream()
                .filter(file -> !file.equals(named(newest)))
                .skip(count - 1L)
                .toList());
    }

    /** The oldest backups that must go to make room for another, never the newest; none if that would not be enough. */
    private List<Path> inTheWay(Path existing) throws IOException {
        long lacking = DiskSpace.lacking(database, existing);
        List<Path> all = files("");
        int kept = all.size();
        while (lacking > 0 && kept > 1) {
            kept--;
            lacking -= Files.size(all.get(kept));
        }
        return lacking > 0 ? List.of() : all.subList(kept, all.size());
    }

    /** The files with this pattern after a backup's name, newest first. */
    private List<Path> files(String ending) throws IOException {
        if (!Files.isDirectory(path)) {
            return List.of();
        }
        Pattern name = Pattern.compile(Pattern.quote(prefix()) + "\\d{8}T\\d{6}Z" + Pattern.quote(WHOLE) + ending);
        try (Stream<Path> all = Files.list(path)) {
            return all.filter(
                            file -> name.matcher(file.getFileName().toString()).matches())
                    .filter(file -> Files.isRegularFile(file, NOFOLLOW_LINKS))
                    .sorted(Comparator.reverseOrder())
                    .toList();
        }
    }

    private String prefix() {
        return database.getFileName() + ".scheduled-";
    }

    private Path named(Instant time) {
        return path.resolve(prefix() + TIME.format(time) + WHOLE);
    }

    private Instant timeOf(Path backup) {
        String name = backup.getFileName().toString();
        return TIME.parse(name.substring(prefix().length(), name.length() - WHOLE.length()), Instant::from);
    }

    private static void delete(List<Path> files) throws IOException {
        for (Path file : files) {
            Files.delete(file);
        }
    }
}
