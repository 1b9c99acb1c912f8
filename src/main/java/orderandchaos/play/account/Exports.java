package orderandchaos.play.account;

import java.time.Clock;
import java.time.Duration;
import java.util.List;
import orderandchaos.play.PersonalData;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Throttle;
import orderandchaos.play.Transactions;

/** Gathers a player's data for them to take away. */
public final class Exports {
    private static final Duration INTERVAL = Duration.ofMinutes(10);

    private final Transactions transactions;
    private final PlayerStore players;
    private final ExportStore store;
    private final List<PersonalData> personalData;
    private final Throttle throttle;

    public Exports(
            Transactions transactions,
            PlayerStore players,
            ExportStore store,
            List<PersonalData> personalData,
            Clock clock) {
        this.transactions = transactions;
        this.players = players;
        this.store = store;
        this.personalData = personalData;
        this.throttle = new Throttle(Refusal.Rate.EXPORTS, 1, INTERVAL, clock);
    }

    /** Reads all of the user's games into the sink, which may take a while. One that fails can be asked for again. */
    public <S extends ExportSink> Result<S> write(long userId, S sink) {
        return transactions
                .read(() -> Result.of(players.byUser(userId, 0), Because.NOTHING_STORED)
                        .unless(player -> throttle.objectionTo(userId))
                        .map(player -> {
                            store.write(player.id(), sink);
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
