package orderandchaos.app;

import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;

/**
 * An engine runs only a few searches at once and queues the rest, so the AI's moves have one to themselves.
 *
 * @param coach for hints, reviews and puzzles
 */
public record Engines(Engine opponent, Engine coach) {
    /** Each gets half of the table. */
    public static Engines sharing(EngineSettings settings) {
        EngineSettings half = new EngineSettings(Math.max(1, settings.tableMib() / 2));
        return new Engines(new Engine(half), new Engine(half));
    }
}
