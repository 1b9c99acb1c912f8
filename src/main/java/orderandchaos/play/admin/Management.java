package orderandchaos.play.admin;

import java.time.ZoneId;
import java.util.List;
import java.util.function.UnaryOperator;
import orderandchaos.db.Database;
import orderandchaos.play.Pace;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.server.ServerRules;
import orderandchaos.play.server.ServerRulesTable;
import orderandchaos.play.standings.Standings;

/** What a server's managers can do. The caller has checked that it acts for one, and redraws a game that it changes. */
public record Management(
        Database database,
        ServerRulesTable serverRules,
        ServerGameTable serverGames,
        GameTable games,
        Referee referee,
        Standings standings) {

    public ServerRules rules(long serverId) {
        return database.read(() -> serverRules.of(serverId));
    }

    public ServerRules allowChannels(long serverId, List<Long> channels) {
        return amend(
                serverId, old -> new ServerRules(channels, old.chosenPace(), old.crossServer(), List.of(), old.zone()));
    }

    public ServerRules setPace(long serverId, Pace pace) {
        return amend(
                serverId, old -> new ServerRules(old.channels(), pace, old.crossServer(), old.deleted(), old.zone()));
    }

    public ServerRules allowCrossServer(long serverId, boolean allowed) {
        return amend(
                serverId, old -> new ServerRules(old.channels(), old.chosenPace(), allowed, old.deleted(), old.zone()));
    }

    public ServerRules setZone(long serverId, ZoneId zone) {
        return amend(
                serverId,
                old -> new ServerRules(old.channels(), old.chosenPace(), old.crossServer(), old.deleted(), zone));
    }

    /** The games that a correction applies to, among those with numbers in these bounds. */
    public GamePicker picker(Correction correction, long serverId, long lowest, long highest) {
        return database.read(() ->
                GamePicker.of(serverGames.open(correction, serverId, lowest, highest), gameId -> games.stored(gameId)));
    }

    /** The game, if the correction applies to it. */
    public Result<Game> find(Correction correction, long serverId, long gameId) {
        return database.read(
                () -> serverGames.open(correction, serverId, gameId, gameId).isEmpty()
                        ? Result.refused(
                                correction == Correction.STOP ? Because.NOT_LIVE_HERE : Because.NOT_COUNTED_HERE)
                        : referee.find(gameId));
    }

    public Result<Game> apply(Correction correction, long serverId, long gameId) {
        return database.write(() -> find(correction, serverId, gameId)
                .map(game -> correction == Correction.STOP ? referee.stop(game) : referee.voidGame(game)));
    }

    public void startAfresh(long serverId) {
        database.run(() -> standings.startAfresh(serverId));
    }

    private ServerRules amend(long serverId, UnaryOperator<ServerRules> change) {
        return database.write(() -> {
            ServerRules rules = change.apply(serverRules.of(serverId));
            serverRules.save(serverId, rules);
            return rules;
        });
    }
}
