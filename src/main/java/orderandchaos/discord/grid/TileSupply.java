package orderandchaos.discord.grid;

import java.util.EnumMap;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.Supplier;
import net.dv8tion.jda.api.JDA;
import net.dv8tion.jda.api.entities.Icon;
import net.dv8tion.jda.api.entities.emoji.ApplicationEmoji;
import net.dv8tion.jda.api.entities.emoji.Emoji;
import orderandchaos.picture.Tile;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Finds the tiles among the application's emoji, and uploads those that are missing. */
public final class TileSupply implements Supplier<Tiles> {
    private static final Logger LOG = LoggerFactory.getLogger(TileSupply.class);

    private volatile Tiles tiles = Tiles.UNICODE;

    @Override
    public Tiles get() {
        return tiles;
    }

    /** Completes when the tiles are found, or when it is clear that they will take a while. */
    public CompletableFuture<Void> load(JDA discord, Executor thread) {
        CompletableFuture<Void> looked = new CompletableFuture<>();
        thread.execute(() -> {
            load(discord, () -> looked.complete(null));
            looked.complete(null);
        });
        return looked;
    }

    /** Boards change over only once the set is whole. */
    private void load(JDA discord, Runnable beforeUpload) {
        try {
            Map<String, ApplicationEmoji> uploaded = new HashMap<>();
            discord.retrieveApplicationEmojis().complete().forEach(emoji -> uploaded.put(emoji.getName(), emoji));
            Map<Tile, Emoji> set = new EnumMap<>(Tile.class);
            for (Tile tile : Tile.values()) {
                ApplicationEmoji emoji = uploaded.computeIfAbsent(tile.emojiName(), name -> {
                    beforeUpload.run();
                    return discord.createApplicationEmoji(name, Icon.from(tile.png(), Icon.IconType.PNG))
                            .complete();
                });
                set.put(tile, Emoji.fromCustom(emoji));
            }
            tiles = new Tiles(set, "");
        } catch (RuntimeException | LinkageError e) {
            LOG.warn(
                    "The board's tiles could not be uploaded, so Unicode emoji stand in until the next start: {}",
                    e.toString());
        }
    }
}
