package orderandchaos.app;

import orderandchaos.engine.Engine;
import orderandchaos.engine.EngineSettings;

/**
 * An engine runs only a few searches at once and queues the rest, so work that must not wait for other work has its own.
 *
 * @param opponent for the AI's long searches
 * @param quickOpponent for its other moves
 * @param coach for hints, reviews, analyses and puzzles
 */
public record Engines(Engine opponent, Engine quickOpponent, Engine coach) {
    /** The opponent and the coach each get half of the table. Tables grow as needed, so quick moves add next to nothing. */
    public static Engines sharing(EngineSettings settings) {
        EngineSettings half = new EngineSettings(Math.max(1, settings.tableMib() / 2));
        return new Engines(new Engine(half), new Engine(half), new Engine(half));
    }
}
