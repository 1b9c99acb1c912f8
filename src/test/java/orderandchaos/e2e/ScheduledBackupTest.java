package orderandchaos.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.standin.Message;
import orderandchaos.store.BackupSettings;
import orderandchaos.store.Backups;
import org.junit.jupiter.api.Test;

class ScheduledBackupTest extends WithBot {
    @Override
    protected BackupSettings backups() {
        return new BackupSettings(Duration.ofHours(1), 1, null);
    }

    @Test
    void aGameCarriesOnFromTheBackupThatTheRunningBotMade() throws IOException {
        Message board = game(ann, bob, general, "clock", "1d");
        play(board, ann, bob, "c3X d4O");
        pass(Duration.ofHours(1));
        stop();

        try (Stream<Path> files = Files.list(folder.resolve("backups"))) {
            List<Path> kept = files.toList();
            assertThat(kept).hasSize(1);
            Backups.restore(kept.get(0), database());
        }
        start();
        move(ann, board, "a1X");

        assertThat(rows("SELECT moves FROM game")).containsExactly("c3X d4O a1X");
    }
}
