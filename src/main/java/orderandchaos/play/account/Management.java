package orderandchaos.play.account;

import java.util.List;
import java.util.function.UnaryOperator;
import orderandchaos.play.HouseRules;
import orderandchaos.play.HouseRulesStore;
import orderandchaos.play.Pace;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameStore;
import orderandchaos.play.game.Referee;
import orderandchaos.play.standings.Bookkeeper;

/** What a server's managers can do. The caller has checked that it acts for one, and redraws a game that it changes. */
public final class Management {
    private final Transactions transactions;
    private final HouseRulesStore houseRules;
    private final ServerGameStore serverGames;
    private final GameStore games;
    private final Referee referee;
    private final Bookkeeper bookkeeper;

    public Management(
            Transactions transactions,
            HouseRulesStore houseRules,
            ServerGameStore serverGames,
            GameStore games,
            Referee referee,
            Bookkeeper bookkeeper) {
        this.transactions = transactions;
        this.houseRules = houseRules;
        this.serverGames = serverGames;
        this.games = games;
        this.referee = referee;
        this.bookkeeper = bookkeeper;
    }

    public HouseRules rules(long serverId) {
        return transactions.read(() -> houseRules.of(serverId));
    }

    public HouseRules allowChannels(long serverId, List<Long> channels) {
        return amend(serverId, old -> new HouseRules(channels, old.pace(), old.crossServer(), List.of()));
    }

    public HouseRules setPace(long serverId, Pace pace) {
        return amend(serverId, old -> new HouseRules(old.channels(), pace, old.crossServer(), old.deleted()));
    }

    public HouseRules allowCrossServer(long serverId, boolean allowed) {
        return amend(serverId, old -> new HouseRules(old.channels(), old.pace(), allowed, old.deleted()));
    }

    /** The games that a remedy applies to, among those with numbers in these bounds. */
    public Docket docket(Remedy remedy, long serverId, long lowest, long highest) {
        return transactions.read(
                () -> Docket.of(serverGames.open(remedy, serverId, lowest, highest), gameId -> games.stored(gameId)));
    }

    /** The game, if the remedy applies to it. */
    public Result<Game> find(Remedy remedy, long serverId, long gameId) {
        return transactions.read(
                () -> serverGames.open(remedy, serverId, gameId, gameId).isEmpty()
                        ? Result.refused(remedy == Remedy.STOP ? Because.NOT_LIVE_HERE : Because.NOT_COUNTED_HERE)
                        : referee.find(gameId));
    }

    public Result<Game> apply(Remedy remedy, long serverId, long gameId) {
        return transactions.write(() -> find(remedy, serverId, gameId)
                .map(game -> remedy == Remedy.STOP ? referee.stop(game) : referee.annul(game)));
    }

    public void startAfresh(long serverId) {
        transactions.run(() -> bookkeeper.startAfresh(serverId));
    }

    private HouseRules amend(long serverId, UnaryOperator<HouseRules> change) {
        return transactions.write(() -> {
            HouseRules rules = change.apply(houseRules.of(serverId));
            houseRules.save(serverId, rules);
            return rules;
        });
    }
}
