package orderandchaos.play.privacy;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.UncheckedIOException;
import orderandchaos.db.Database;
import orderandchaos.play.game.GameTable;

/**
 * A player's rows, as JSON objects. Discord's ids are written as text, since they are too long for many readers of JSON.
 * Interaction tokens and invite codes are left out, because whoever saw the file could use them.
 * Long lists are read in the order of a list of ids, since sorting the rows themselves would hold them all in memory.
 */
public record ExportTable(Database database) {
    private static final ObjectMapper JSON = new ObjectMapper();

    private static final String PLAYER =
            """
            SELECT json_object('user_id', user_id || '', 'name', name, 'preferences', json_object(
                'symbol', symbol, 'pings', %s, 'challenges', %s, 'public_name', %s,
                'ai_level', ai_level, 'ai_side', ai_side, 'ai_private', %s,
                'language', language, 'discord_language', client_language)) AS json
            FROM player JOIN identity ON player_id = id WHERE id = ?
            """.formatted(flag("pings"), flag("challenges"), flag("public_name"), flag("ai_hidden"));

    private static final String NICKNAMES =
            "SELECT json_object('server_id', server_id || '', 'name', name) AS json FROM nickname WHERE player_id = ?";

    private static final String GAMES = """
            SELECT json_object('number', id, 'mode', mode, 'server_id', %s,
                'side', CASE WHEN order_id = chaos_id THEN 'BOTH' WHEN order_id = ?1 THEN 'ORDER' ELSE 'CHAOS' END,
                'ai_level', level, 'clock', pace, 'rated', %s, 'assisted', %s, 'moves', moves, 'started', %s,
                'ended', %s, 'ending', ending, 'winner', winner, 'voided', %s,
                'aborted_by', aborted_by, 'kept_off_most_wins', %s, 'begun_under_version_1_0', %s,
                'match_game', match_game, 'match_first_game', first_game, 'match_outcome', match_outcome,
                'ladder_rung', rung) AS json
            FROM game WHERE id IN (%s) ORDER BY id
            """.formatted(
                    server("server_id"),
                    flag("rated"),
                    flag("assisted"),
                    time("started_at"),
                    time("ended_at"),
                    flag("voided"),
                    flag("NOT for_wins"),
                    flag("under_1_0"),
                    GameTable.ALL_OF);

    private static final String BOARDS = """
            SELECT json_object('game', game.id, 'server_id', %s, 'channel_id', channel_id || '',
                'message_id', message_id || '') AS json
            FROM game NOT INDEXED CROSS JOIN copy ON game_id = game.id
            WHERE game.id IN (%s) AND ((order_id = ?1 AND sides & 1) OR (chaos_id = ?1 AND sides & 2)) ORDER BY game.id
            """.formatted(server("copy.server_id"), GameTable.ALL_OF);

    private static final String OFFERS =
            """
            SELECT json_object('kind', kind, 'made_by_you', %s, 'state', state, 'made', %s, 'server_id', %s,
                'channel_id', channel_id || '', 'match', %s) AS json
            FROM offer WHERE ?1 IN (host_id, target_id) ORDER BY id
            """.formatted(flag("host_id = ?1"), time("made_at"), server("server_id"), flag("is_match"));

    private static final String TALLIES = """
            SELECT json_object('against', opposition, 'order_wins', order_wins, 'order_losses', order_losses,
                'chaos_wins', chaos_wins, 'chaos_losses', chaos_losses, 'streak', streak, 'best_streak', best_streak,
                'quickest_win', nullif(quickest_win, 0), 'quickest_win_against_version_1_0', %s) AS json
            FROM tally WHERE player_id = ?
            """.formatted(flag("old_perfect"));

    private static final String RATINGS = """
            SELECT json_object('server_id', %s, 'side', side, 'game', game.id, 'rating', value,
                'deviation', deviation, 'volatility', volatility) AS json
            FROM game CROSS JOIN rating ON rating.pool = server_id AND player_id = ?1
                AND side = CASE WHEN game.pool = 'MATCH' THEN 'MATCH' WHEN order_id = ?1 THEN 'ORDER' ELSE 'CHAOS' END
                AND rating.end_order = game.end_order
            WHERE game.end_order IN (SELECT end_order FROM game WHERE order_id = ?1
                                     UNION ALL SELECT end_order FROM game WHERE chaos_id = ?1)
            ORDER BY game.end_order
            """.formatted(server("server_id"));

    private static final String UNLISTED =
            "SELECT json_object('server_id', server_id || '') AS json FROM unlisted WHERE player_id = ?";

    private static final String TITLES = """
            SELECT json_object('server_id', server_id || '', 'season', season, 'tournament', name, 'won', %s) AS json
            FROM champion JOIN title ON id = title_id WHERE player_id = ? ORDER BY id
            """.formatted(time("won_at"));

    private static final String SEASONS = """
            SELECT json_object('server_id', pool || '', 'table', ladder, 'won', wins, 'drawn', draws, 'lost', losses,
                'season', (SELECT coalesce(max(number), 0) + 1 FROM season WHERE server_id = pool AND last_game <= period)) AS json
            FROM club_line WHERE player_id = ? AND ladder != 'PUZZLES' ORDER BY pool, period, ladder
            """;

    private static final String PUZZLES_SOLVED = """
            SELECT json_object('server_id', %s, 'at_first_try', wins) AS json
            FROM club_line WHERE player_id = ? AND ladder = 'PUZZLES'
            """.formatted(server("pool"));

    private static final String PUZZLE_VISITS =
            "SELECT json_object('server_id', server_id || '', 'day', day) AS json FROM puzzle_visit WHERE player_id = ?";

    /** Writes the sections a row at a time. */
    public void write(long playerId, ExportSink sink) {
        database.each(PLAYER, row -> sink.section("player", parse(row.text("json"))), playerId);
        list("nicknames", NICKNAMES, playerId, sink);
        list("taken_off_leaderboards", UNLISTED, playerId, sink);
        list("tallies", TALLIES, playerId, sink);
        list("titles", TITLES, playerId, sink);
        list("seasons", SEASONS, playerId, sink);
        list("daily_puzzles_solved", PUZZLES_SOLVED, playerId, sink);
        list("daily_puzzles_opened", PUZZLE_VISITS, playerId, sink);
        list("ratings", RATINGS, playerId, sink);
        list("games", GAMES, playerId, sink);
        list("boards", BOARDS, playerId, sink);
        list("offers", OFFERS, playerId, sink);
    }

    private void list(String name, String sql, long playerId, ExportSink sink) {
        sink.list(name);
        database.each(sql, row -> sink.item(parse(row.text("json"))), playerId);
    }

    private static Object parse(String json) {
        try {
            return JSON.readValue(json, Object.class);
        } catch (JsonProcessingException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static String flag(String condition) {
        return "json(iif(" + condition + ", 'true', 'false'))";
    }

    private static String time(String column) {
        return "strftime('%FT%TZ', " + column + " / 1000, 'unixepoch')";
    }

    private static String server(String column) {
        return "nullif(" + column + ", 0) || ''";
    }
}
