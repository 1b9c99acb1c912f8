package orderandchaos.play.game;

import java.time.Clock;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.random.RandomGenerator;
import orderandchaos.play.HouseRulesStore;
import orderandchaos.play.Person;
import orderandchaos.play.Place;
import orderandchaos.play.PlaySettings;
import orderandchaos.play.Player;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.SideChoice;
import orderandchaos.play.Throttle;
import orderandchaos.play.Transactions;
import orderandchaos.play.Upkeep;
import orderandchaos.rules.Side;

/** Starts games, within the limits on games for a player and on rated games for a pair. Runs inside the caller's write. */
public final class Starter {
    private final Transactions transactions;
    private final GameStore games;
    private final CopyStore copies;
    private final PlayerStore players;
    private final HouseRulesStore houseRules;
    private final RatedLimit ratedLimit;
    private final AiOpponent ai;
    private final PlaySettings settings;
    private final Clock clock;
    private final RandomGenerator random;

    public Starter(
            Transactions transactions,
            GameStore games,
            CopyStore copies,
            PlayerStore players,
            HouseRulesStore houseRules,
            RatedLimit ratedLimit,
            AiOpponent ai,
            PlaySettings settings,
            Clock clock,
            RandomGenerator random) {
        this.transactions = transactions;
        this.games = games;
        this.copies = copies;
        this.players = players;
        this.houseRules = houseRules;
        this.ratedLimit = ratedLimit;
        this.ai = ai;
        this.settings = settings;
        this.clock = clock;
        this.random = random;
    }

    /** The person as a player, if they may start such a game in this place. */
    public Result<Player> admit(Person person, Place place, GameKind kind) {
        return allows(kind, place)
                ? Result.ok(players.enrol(person, place.serverId())).unless(player -> objectionTo(player, place))
                : Result.refused(Refusal.Because.CROSS_SERVER_OFF);
    }

    /** Why this player cannot start a game in this place, if they cannot. */
    Optional<Refusal> objectionTo(Player player, Place place) {
        return houseRules
                .of(place.serverId())
                .objectionTo(place)
                .or(() -> hasRoom(player)
                        ? Optional.empty()
                        : Optional.of(new Refusal.TooMany(Refusal.Quota.GAMES, settings.gamesPerPlayer())));
    }

    /** Whether the managers of that place allow this kind of game. */
    public boolean allows(GameKind kind, Place place) {
        return !kind.crossesServers() || houseRules.of(place.serverId()).crossServer();
    }

    Optional<Refusal> objectionTo(Setup setup, Place place) {
        return setup.objectionTo(place, houseRules.of(place.serverId()));
    }

    boolean hasPlayedAiBefore(Player player, Game game) {
        return games.hasPlayedAiBefore(player.id(), game.id());
    }

    public boolean hasRoom(Player player) {
        return games.countLiveOf(player.id()) < settings.gamesPerPlayer();
    }

    Throttle throttle(Refusal.Rate rate) {
        return settings.throttle(rate, clock);
    }

    public Side draw(SideChoice choice) {
        return choice.draw(random);
    }

    /** Starts a game that one message shows. */
    public Game start(Setup setup, Post post) {
        return start(setup, Map.of(EnumSet.allOf(Side.class), post));
    }

    /** Starts a game that is shown in these messages, each to the seats given. */
    public Game start(Setup setup, Map<Set<Side>, Post> posts) {
        Instant now = clock.instant();
        Status.Live status = new Status.Live(Grid.START, Timer.until(now.plus(setup.timePerMove())), null);
        boolean capped = setup.isVoluntary() && !ratedLimit.allows(setup);
        Game game = games.add(capped ? setup.unrated() : setup, random.nextLong(), now, status);
        posts.forEach((sides, post) -> copies.add(
                game.id(),
                sides,
                post.inLanguageOf(game.lineup().players(sides), houseRules),
                0,
                now.plus(Upkeep.FIRST_RETRY)));
        transactions.afterCommit(() -> ai.consider(game));
        return game;
    }
}
