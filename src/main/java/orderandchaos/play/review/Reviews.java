package orderandchaos.play.review;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import orderandchaos.db.Database;
import orderandchaos.play.Place;
import orderandchaos.play.Refusal;
import orderandchaos.play.Refusal.Because;
import orderandchaos.play.Result;
import orderandchaos.play.coach.FairPlay;
import orderandchaos.play.coach.GuardedPositions;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.player.PlayerTable;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.server.ServerRulesTable;
import orderandchaos.play.visibility.PublicChannel;
import orderandchaos.play.visibility.PublicGameTable;
import orderandchaos.play.visibility.VisibleChannels;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;

/** Decides who may review what. It is asked at every step, since a live game may reach a position at any time. */
public record Reviews(
        Database database,
        GameTable games,
        PublicGameTable publicGames,
        PlayerTable players,
        ServerRulesTable serverRules,
        FairPlay fairPlay,
        Referee referee,
        GameListener listener) {
    /** A shorter game against the AI meets the player's finished games by chance, and has little to learn from them. */
    private static final int FEWEST_STONES_AGAINST_AI = 8;

    public Result<Reviewable> latest(long userId, Place place) {
        return database.read(() -> Result.of(
                        players.byUser(userId, 0).flatMap(player -> games.latestFinishedOf(player.id())),
                        Because.NO_FINISHED_GAME)
                .then(gameId -> game(userId, place, gameId)));
    }

    /** A finished game that the user played, or that was shown in public in this channel. */
    public Result<Reviewable> game(long userId, Place place, long gameId) {
        return game(userId, VisibleChannels.onlyOf(place), gameId);
    }

    /** A finished game that the user played, or that was public in a channel which they can read. */
    public Result<Reviewable> game(long userId, VisibleChannels visible, long gameId) {
        return database.read(() -> Result.of(games.find(gameId), Because.UNKNOWN_GAME)
                .then(game -> seenBy(userId, visible, game)
                        .require(
                                played -> !game.isLive(),
                                game.sideOf(userId).isPresent() ? new Refusal.OwnGame(gameId) : Because.GAME_NOT_OVER))
                .then(played -> cleared(userId, played)));
    }

    /** The same once the user has agreed that {@code assistedId} counts as assisted, which it does only if it still has to. */
    public Result<Reviewable> gameAssisting(long userId, VisibleChannels visible, long gameId, long assistedId) {
        if (game(userId, visible, gameId) instanceof Result.Refused<Reviewable> refused
                && refused.refusal() instanceof Refusal.WouldAssist needed
                && needed.gameId() == assistedId) {
            database.write(() -> referee.liveGameOf(userId, assistedId).map(referee::assist));
            listener.changed(assistedId);
        }
        return game(userId, visible, gameId);
    }

    public Result<Reviewable> moves(long userId, List<Move> moves) {
        return database.read(() -> cleared(userId, new Reviewable.Listed(moves)));
    }

    /** A server that keeps games to certain channels keeps shared reviews to them too. */
    public Optional<Refusal> objectionToSharing(Place place) {
        return database.read(() -> serverRules.of(place.serverId()).objectionTo(place));
    }

    /**
     * The subject as it may be shared here. Others in this channel may see less than the user does, so a game that is not the
     * user's own is shared only where it was public, and under the names that it had there.
     */
    public Result<Reviewable> toShare(long userId, Place place, Reviewable subject) {
        Result<Reviewable> here = subject instanceof Reviewable.Played played
                ? database.read(() -> seenBy(userId, VisibleChannels.onlyOf(place), played.game()))
                        .map(seen -> seen)
                : Result.ok(subject);
        return here instanceof Result.Refused
                ? Result.refused(Because.SHARED_FROM_ELSEWHERE)
                : here.unless(any -> objectionToSharing(place));
    }

    /** Being in the same server is not enough, since the user may have no access to the game's channel. */
    private Result<Reviewable.Played> seenBy(long userId, VisibleChannels visible, Game game) {
        List<PublicChannel> channels = publicGames.of(game.id());
        List<PublicChannel> seen = visible.among(channels);
        Optional<Side> own = game.sideOf(userId);
        if (own.isEmpty() && seen.isEmpty()) {
            return Result.refused(Because.GAME_NOT_VISIBLE);
        }
        Place place = visible.place();
        boolean inThisServer =
                place.inServer() && channels.stream().anyMatch(channel -> channel.serverId() == place.serverId());
        return Result.ok(new Reviewable.Played(
                game, own.map(Set::of).orElseGet(() -> PublicChannel.readers(seen)), inThisServer || !seen.isEmpty()));
    }

    private Result<Reviewable> cleared(long userId, Reviewable subject) {
        return Result.ok(subject)
                .require(any -> !subject.moves().isEmpty(), Because.NO_MOVES_TO_REVIEW)
                .unless(any -> objectionTo(userId, subject));
    }

    private Optional<Refusal> objectionTo(long userId, Reviewable subject) {
        GuardedPositions guard = fairPlay.against(players.byUser(userId, 0));
        List<Board> positions = positions(subject.moves());
        return subject instanceof Reviewable.Played played
                        && played.game().sideOf(userId).isPresent()
                ? objectionToOwn(played.game(), positions, guard)
                : guard.objectionTo(positions);
    }

    /**
     * Strangers who happen to play alike must not keep anyone from their own game against a person, nor the AI from any
     * game of their own. Consent is asked for last, so that it is never given in vain.
     */
    private static Optional<Refusal> objectionToOwn(Game finished, List<Board> positions, GuardedPositions guard) {
        return (finished.kind().isBetweenPeople() ? guard.withoutRated() : guard)
                .withOwn(live -> live.kind().isBetweenPeople())
                .objectionTo(positions)
                .or(() -> guard.withOwn(live ->
                                live.kind().isAgainstAi() && live.moves().size() >= FEWEST_STONES_AGAINST_AI)
                        .ownGameNear(positions)
                        .map(live ->
                                new Refusal.WouldAssist(finished.id(), live.id(), live.kind() == GameKind.LADDER)));
    }

    private static List<Board> positions(List<Move> moves) {
        return IntStream.rangeClosed(1, moves.size())
                .mapToObj(stones -> Board.after(moves.subList(0, stones)))
                .toList();
    }
}
