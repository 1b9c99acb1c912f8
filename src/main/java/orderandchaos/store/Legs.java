package orderandchaos.store;

import orderandchaos.play.game.Leg;
import orderandchaos.rules.Attack;
import org.jspecify.annotations.Nullable;

/** A game's place in a match, as columns of its row. */
final class Legs {
    private Legs() {}

    static void write(Database database, long gameId, Leg leg) {
        if (leg instanceof Leg.Second second) {
            database.update(
                    "UPDATE game SET match_game = 2, binding = ?, first_game = ?, target_five = ?, target_moves = ? WHERE id = ?",
                    leg.binding(),
                    second.firstGameId(),
                    second.target().five(),
                    second.target().moves(),
                    gameId);
        } else {
            database.update("UPDATE game SET match_game = 1, binding = ? WHERE id = ?", leg.binding(), gameId);
        }
    }

    static @Nullable Leg read(Row row) {
        return switch (row.integer("match_game")) {
            case 1 -> new Leg.First(row.flag("binding"));
            case 2 ->
                new Leg.Second(
                        row.number("first_game"),
                        new Attack(row.flag("target_five"), row.integer("target_moves")),
                        row.flag("binding"));
            default -> null;
        };
    }
}
