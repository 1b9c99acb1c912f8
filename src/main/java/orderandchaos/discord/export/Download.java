package orderandchaos.discord.export;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import net.dv8tion.jda.api.components.filedisplay.FileDisplay;
import net.dv8tion.jda.api.components.textdisplay.TextDisplay;
import net.dv8tion.jda.api.utils.FileUpload;
import orderandchaos.discord.interaction.Press;
import orderandchaos.discord.text.View;
import orderandchaos.play.Result;

/**
 * Files that answer a click privately.
 *
 * @param key of the text above a single file; with {@code _part} and {@code _last}, of that above one of several
 */
public record Download(Press press, String key) implements ExportFile.Recipient {
    /** Runs an export on the exporter's thread, unless the bot may not attach files here. */
    public void start(Executor exporter, Supplier<Result<?>> export) {
        Runnable work = () -> press.onSuccess(export.get(), sent -> {});
        press.missingFilePermission()
                .ifPresentOrElse(
                        press::tell, () -> press.whenDone(CompletableFuture.runAsync(work, exporter), done -> {}));
    }

    /** Waits for the upload, so that files do not pile up in memory and a failed one uses no allowance. */
    @Override
    public void take(FileUpload file, int part, boolean last) {
        String text = part == 0 ? press.words().of(key) : press.words().of(key + (last ? "_last" : "_part"), part);
        press.reply()
                .send(View.of(TextDisplay.of(text), FileDisplay.fromFile(file)), true)
                .join();
    }
}
