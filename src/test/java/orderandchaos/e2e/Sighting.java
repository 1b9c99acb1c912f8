package orderandchaos.e2e;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.rules.Board;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Move;
import orderandchaos.standin.Snapshot;

/**
 * What a message showed of a game.
 *
 * @param revision as its buttons have it; 0 once the game is over
 */
public record Sighting(long gameId, int revision, Board board, boolean over) {
    private static final String NUMBER = "-# Game ";
    private static final String CELL_ID = "1:game:tap:";
    private static final Pattern OWN_TILE = Pattern.compile("<:(?:(x)|(o)|e|u|marked)_");
    private static final Pattern UNICODE_TILE = Pattern.compile("([❌❎])|([🔵🔘])|[◻▫❓]");

    /** Empty for any message but a game's board. Cheap enough to be called for every edit under load. */
    public static Optional<Sighting> of(Snapshot message) {
        String json = message.json();
        int heading = json.indexOf(NUMBER);
        if (heading < 0) {
            return Optional.empty();
        }
        Matcher tile = (json.contains("<:") ? OWN_TILE : UNICODE_TILE).matcher(json);
        long xs = 0;
        long os = 0;
        for (Cell cell : Cell.ALL) {
            if (!tile.find()) {
                return Optional.empty();
            }
            xs |= tile.start(1) < 0 ? 0 : cell.bit();
            os |= tile.start(2) < 0 ? 0 : cell.bit();
        }
        long gameId = numberAt(json, heading + NUMBER.length());
        String cellId = CELL_ID + gameId + ":";
        int grid = json.indexOf(cellId);
        int revision = grid < 0 ? 0 : Math.toIntExact(numberAt(json, grid + cellId.length()));
        return Optional.of(new Sighting(gameId, revision, new Board(xs, os), grid < 0));
    }

    /** The id of the button that makes a move here, once its cell is marked. */
    public String buttonFor(Move move) {
        return ComponentId.write("game", "put", gameId, revision, move);
    }

    private static long numberAt(String text, int start) {
        int end = start;
        while (Character.isDigit(text.charAt(end))) {
            end++;
        }
        return Long.parseLong(text, start, end, 10);
    }
}
