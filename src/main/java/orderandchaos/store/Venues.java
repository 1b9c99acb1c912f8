package orderandchaos.store;

import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import orderandchaos.play.Sight;
import orderandchaos.play.Venue;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.PublicGame;

/** Finds games by their {@link Venue}s. */
record Venues(Database database) {
    /** The tournament of the row {@code game} and the channel in which its match began, to follow {@code FROM}. */
    private static final String TOURNAMENT = """
            fixture CROSS JOIN fixture_channel USING (match_id) CROSS JOIN tournament ON tournament.id = tournament_id
            WHERE match_id = coalesce(game.first_game, game.id)
            """;

    /** Whether the row {@code game} has a venue among the channels ?1; a board's sides must meet the condition. */
    private static final String SEEN = """
            (EXISTS (SELECT 1 FROM copy WHERE game_id = game.id AND NOT hidden AND %%s
                                          AND channel_id IN (SELECT value FROM json_each(?1)))
             OR EXISTS (SELECT 1 FROM %s AND fixture_channel.channel_id IN (SELECT value FROM json_each(?1))))
            """.formatted(TOURNAMENT);

    /** The same for results. A quick match is left out, since its result may identify an anonymous player. */
    static final String RESULT_SEEN = "mode != 'QUICK_MATCH' AND " + SEEN.formatted("TRUE");

    private static final String LIVE = """
            SELECT * FROM game INDEXED BY game_alarm WHERE alarm IS NOT NULL AND %s
            ORDER BY EXISTS (SELECT 1 FROM %s) DESC, mode IN ('AI', 'PASS_AND_PLAY'), id DESC LIMIT ?2 OFFSET ?3
            """.formatted(SEEN.formatted("sides != 0"), TOURNAMENT);

    /** A quick match is a player's only where their own board was. Their opponent's board may not have named them. */
    private static final String FINISHED = """
            SELECT * FROM game WHERE order_id = ?4 AND end_order IS NOT NULL AND %s
            UNION ALL SELECT * FROM game WHERE chaos_id = ?4 AND end_order IS NOT NULL AND order_id IS NOT ?4 AND %s
            ORDER BY end_order DESC LIMIT ?2 OFFSET ?3
            """.formatted(
                    SEEN.formatted("(mode != 'QUICK_MATCH' OR sides & 1)"),
                    SEEN.formatted("(mode != 'QUICK_MATCH' OR sides & 2)"));

    private static final String OF_GAME = """
            SELECT server_id, channel_id, sides FROM copy WHERE game_id = ?1 AND NOT hidden
            UNION ALL SELECT tournament.server_id, fixture_channel.channel_id, 3 FROM game CROSS JOIN %s AND game.id = ?1
            """.formatted(TOURNAMENT);

    private static final String TOURNAMENT_NAME = "SELECT name FROM game CROSS JOIN " + TOURNAMENT + "AND game.id = ?";

    static String json(Collection<Long> channels) {
        return channels.stream().map(Object::toString).collect(Collectors.joining(",", "[", "]"));
    }

    List<Venue> of(long gameId) {
        return database.list(
                OF_GAME,
                row -> new Venue(
                        row.number("server_id"), row.number("channel_id"), GameColumns.sides(row.integer("sides"))),
                gameId);
    }

    List<PublicGame> live(GameTable games, Sight sight, long offset, int limit) {
        return database.list(LIVE, row -> seen(games.read(row), sight), json(sight.channels()), limit, offset);
    }

    List<PublicGame> finished(GameTable games, long playerId, Sight sight, long offset, int limit) {
        return database.list(
                FINISHED, row -> seen(games.read(row), sight), json(sight.channels()), limit, offset, playerId);
    }

    Optional<String> tournamentOf(long gameId) {
        return database.first(TOURNAMENT_NAME, row -> row.text("name"), gameId);
    }

    private PublicGame seen(Game game, Sight sight) {
        return new PublicGame(
                game,
                Venue.readers(sight.among(of(game.id()))),
                tournamentOf(game.id()).orElse(null));
    }
}
