package orderandchaos.play.privacy;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import orderandchaos.db.Database;
import orderandchaos.play.PersonalData;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.player.PlayerTable;

/** Gathers a player's data for them to take away. */
public final class Exports {
    private static final Duration INTERVAL = Duration.ofMinutes(10);

    private final Database database;
    private final PlayerTable players;
    private final ExportTable table;
    private final List<PersonalData> personalData;
    private final Throttle throttle;

    public Exports(
            Database database, PlayerTable players, ExportTable table, List<PersonalData> personalData, Clock clock) {
        this.database = database;
        this.players = players;
        this.table = table;
        this.personalData = personalData;
        this.throttle = new Throttle(Refusal.Rate.EXPORTS, 1, INTERVAL, clock);
    }

    /** Reads all of the user's games into the sink, which may take a while. One that fails can be asked for again. */
    public <S extends ExportSink> Result<S> write(long userId, S sink) {
        return database.read(() -> Result.of(players.byUser(userId, 0), Because.NOTHING_STORED)
                        .unless(player -> throttle.objectionTo(userId))
                        .map(player -> {
                            table.write(player.id(), sink);
                            personalData.forEach(
                                    data -> data.export(player.id()).forEach(sink::section));
                            return sink;
                        }))
                .map(filled -> {
                    filled.end();
                    throttle.count(userId);
                    return filled;
                });
    }
}
