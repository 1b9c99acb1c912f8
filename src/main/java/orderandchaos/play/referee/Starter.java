package orderandchaos.play.referee;

import java.time.Clock;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import orderandchaos.db.Database;
import orderandchaos.play.Place;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.board.BoardMessageTable;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.RatedLimit;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Status;
import orderandchaos.play.game.Timer;
import orderandchaos.play.grid.Grid;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.message.RedrawTracker;
import orderandchaos.play.player.Person;
import orderandchaos.play.player.Player;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.player.SideChoice;
import orderandchaos.play.server.ServerRulesTable;
import orderandchaos.rules.Side;

/** Starts games, within the limits on games for a player and on rated games for a pair. Runs inside the caller's write. */
public record Starter(
        Database database,
        GameTable games,
        BoardMessageTable boardMessages,
        PlayerTable players,
        ServerRulesTable serverRules,
        RatedLimit ratedLimit,
        AiOpponent ai,
        PlaySettings settings,
        Clock clock,
        RandomGenerator random) {

    /** The person as a player, if they may start such a game in this place. */
    public Result<Player> admit(Person person, Place place, GameKind kind) {
        return allows(kind, place)
                ? Result.ok(players.enrol(person, place.serverId())).unless(player -> objectionTo(player, place))
                : Result.refused(Refusal.Because.CROSS_SERVER_OFF);
    }

    /** Why this player cannot start a game in this place, if they cannot. */
    public Optional<Refusal> objectionTo(Player player, Place place) {
        return serverRules
                .of(place.serverId())
                .objectionTo(place)
                .or(() -> hasRoom(player)
                        ? Optional.empty()
                        : Optional.of(new Refusal.TooMany(Refusal.Quota.GAMES, settings.gamesPerPlayer())));
    }

    /** Whether the managers of that place allow this kind of game. */
    public boolean allows(GameKind kind, Place place) {
        return !kind.crossesServers() || serverRules.of(place.serverId()).crossServer();
    }

    public Optional<Refusal> objectionTo(Setup setup, Place place) {
        return setup.objectionTo(place, serverRules.of(place.serverId()));
    }

    public boolean hasRoom(Player player) {
        return games.countLiveOf(player.id()) < settings.gamesPerPlayer();
    }

    public Side draw(SideChoice choice) {
        return choice.draw(random);
    }

    /** Starts a game that one message shows. */
    public Game start(Setup setup, MessageRef ref) {
        return start(setup, Map.of(EnumSet.allOf(Side.class), ref));
    }

    /** Starts a game that is shown in these messages, each to the seats given. */
    public Game start(Setup setup, Map<Set<Side>, MessageRef> refs) {
        Instant now = clock.instant();
        Status.Live status = new Status.Live(Grid.START, Timer.until(now.plus(setup.timePerMove())), null);
        boolean capped = setup.isVoluntary() && !ratedLimit.allows(setup);
        Game game = games.add(capped ? setup.unrated() : setup, random.nextLong(), now, status);
        refs.forEach((sides, ref) -> boardMessages.add(
                game.id(),
                sides,
                ref.inLanguageOf(game.lineup().players(sides), serverRules),
                0,
                now.plus(RedrawTracker.FIRST_RETRY)));
        database.afterCommit(() -> ai.consider(game));
        return game;
    }
}
