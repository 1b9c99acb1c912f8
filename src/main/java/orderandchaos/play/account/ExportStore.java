package orderandchaos.play.account;

/** Everything stored about a player by the games, the lobby, the standings and seasons. It names nobody else. */
public interface ExportStore {

    /** Writes the sections a row at a time. */
    void write(long playerId, ExportSink sink);
}
