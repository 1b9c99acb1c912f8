package orderandchaos.db.file;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import orderandchaos.db.DatabaseFileException;

/** One bot's claim on a database: a lock on a side file, which the system lets go however the process ends. */
final class BotLock implements AutoCloseable {
    /** The locks of this process. Opening and closing a second channel to one of them would release it. */
    private static final Map<Path, FileChannel> HELD = new HashMap<>();

    private final Path file;
    private final FileChannel channel;

    private BotLock(Path file, FileChannel channel) {
        this.file = file;
        this.channel = channel;
    }

    /** Creates the database's folder if need be. */
    static BotLock take(Path database) throws IOException {
        Path file = Path.of(RealPath.of(database) + ".lock");
        synchronized (HELD) {
            if (!HELD.containsKey(file)) {
                FileChannel channel = FileChannel.open(file, CREATE, WRITE);
                if (channel.tryLock() != null) {
                    HELD.put(file, channel);
                    return new BotLock(file, channel);
                }
                channel.close();
            }
        }
        throw new DatabaseFileException(database + " is in use by another running bot. Stop that one first.");
    }

    /** Releases the lock. Its file stays: deleting it would let two bots lock two files of the same name. */
    @Override
    public void close() {
        synchronized (HELD) {
            HELD.remove(file, channel);
            try {
                channel.close();
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        }
    }
}
