package orderandchaos.play.admin;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongFunction;
import orderandchaos.play.game.Game;

/**
 * Games to choose from: the newest, and all the others in runs, each of which opens as a picker of its own. Every step
 * divides the games by {@link #WIDTH}, so any of a million is five choices away.
 */
public record GamePicker(List<Game> newest, List<Run> older) {
    /** As many as a menu holds. */
    static final int WIDTH = 25;

    /** So many games, from the first to the last by number. */
    public record Run(Game first, Game last, int size) {}

    /** Takes game numbers, highest first. */
    static GamePicker of(List<Long> gameIds, LongFunction<Game> games) {
        int listed = Math.min(WIDTH, gameIds.size());
        int length = Math.max(WIDTH, (gameIds.size() - listed + WIDTH - 1) / WIDTH);
        List<Run> older = new ArrayList<>();
        for (int start = listed; start < gameIds.size(); start += length) {
            int end = Math.min(start + length, gameIds.size());
            older.add(new Run(games.apply(gameIds.get(end - 1)), games.apply(gameIds.get(start)), end - start));
        }
        return new GamePicker(
                gameIds.subList(0, listed).stream().map(games::apply).toList(), older);
    }
}
