package orderandchaos.play.visibility;

import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import orderandchaos.db.Database;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameColumns;
import orderandchaos.play.game.GameTable;

/** Finds games by their {@link PublicChannel}s. */
public record PublicGameTable(Database database, GameTable games) {
    /** The tournament of the row {@code game} and the channel in which its match began, to follow {@code FROM}. */
    private static final String TOURNAMENT = """
            fixture CROSS JOIN fixture_channel USING (match_id) CROSS JOIN tournament ON tournament.id = tournament_id
            WHERE match_id = coalesce(game.first_game, game.id)
            """;

    /** Whether the row {@code game} is public in one of the channels ?1; a board's sides must meet the condition. */
    private static final String SEEN = """
            (EXISTS (SELECT 1 FROM copy WHERE game_id = game.id AND NOT hidden AND %%s
                                          AND channel_id IN (SELECT value FROM json_each(?1)))
             OR EXISTS (SELECT 1 FROM %s AND fixture_channel.channel_id IN (SELECT value FROM json_each(?1))))
            """.formatted(TOURNAMENT);

    /** The same for results. A quick match is left out, since its result may identify an anonymous player. */
    public static final String RESULT_SEEN = "mode != 'QUICK_MATCH' AND " + SEEN.formatted("TRUE");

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

    public static String json(Collection<Long> channels) {
        return channels.stream().map(Object::toString).collect(Collectors.joining(",", "[", "]"));
    }

    public List<PublicChannel> of(long gameId) {
        return database.list(
                OF_GAME,
                row -> new PublicChannel(
                        row.number("server_id"), row.number("channel_id"), GameColumns.sides(row.integer("sides"))),
                gameId);
    }

    /** The live games that are public in these channels: those of tournaments, then those between people, newest first. */
    public List<PublicGame> live(VisibleChannels visible, long offset, int limit) {
        return database.list(LIVE, row -> seen(games.read(row), visible), json(visible.channels()), limit, offset);
    }

    public List<PublicGame> finished(long playerId, VisibleChannels visible, long offset, int limit) {
        return database.list(
                FINISHED, row -> seen(games.read(row), visible), json(visible.channels()), limit, offset, playerId);
    }

    /** The game as the readers of those channels know it. */
    public PublicGame seen(Game game, VisibleChannels visible) {
        return new PublicGame(
                game,
                PublicChannel.readers(visible.among(of(game.id()))),
                database.first(TOURNAMENT_NAME, row -> row.text("name"), game.id())
                        .orElse(null));
    }
}
