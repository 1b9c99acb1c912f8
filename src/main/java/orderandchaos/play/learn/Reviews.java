package orderandchaos.play.learn;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import orderandchaos.play.HouseRulesStore;
import orderandchaos.play.Place;
import orderandchaos.play.PlayerStore;
import orderandchaos.play.Post;
import orderandchaos.play.Refusal;
import orderandchaos.play.Result;
import orderandchaos.play.ReviewRefusal;
import orderandchaos.play.Transactions;
import orderandchaos.play.game.Copy;
import orderandchaos.play.game.CopyStore;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameStore;
import orderandchaos.rules.Board;
import orderandchaos.rules.Move;
import orderandchaos.rules.Side;
import orderandchaos.rules.Symmetry;

/** Decides who may review what. It is asked at every step, since a live game may reach a position at any time. */
public final class Reviews {
    /** So many games share their first stones that guarding those would refuse reviews by chance. */
    private static final int FEWEST_GUARDED_STONES = 3;

    private final Transactions transactions;
    private final GameStore games;
    private final ReviewStore finished;
    private final CopyStore copies;
    private final PlayerStore players;
    private final HouseRulesStore houseRules;

    public Reviews(
            Transactions transactions,
            GameStore games,
            ReviewStore finished,
            CopyStore copies,
            PlayerStore players,
            HouseRulesStore houseRules) {
        this.transactions = transactions;
        this.games = games;
        this.finished = finished;
        this.copies = copies;
        this.players = players;
        this.houseRules = houseRules;
    }

    public Result<Reviewable> latest(long userId, Place place) {
        return transactions.read(() -> Result.of(
                        players.byUser(userId, 0).flatMap(player -> finished.latestFinishedOf(player.id())),
                        ReviewRefusal.NO_FINISHED_GAME)
                .then(gameId -> game(userId, place, gameId)));
    }

    /** A finished game that the user played, or that was shown in public in this channel or server. */
    public Result<Reviewable> game(long userId, Place place, long gameId) {
        return transactions.read(() -> Result.of(games.find(gameId), Refusal.Because.UNKNOWN_GAME)
                .then(game -> seenBy(userId, place, game))
                .require(played -> !played.game().isLive(), Refusal.Because.GAME_NOT_OVER)
                .then(played -> cleared(userId, played)));
    }

    public Result<Reviewable> moves(long userId, List<Move> moves) {
        return transactions.read(() -> cleared(userId, new Reviewable.Listed(moves)));
    }

    /** A server that keeps games to certain channels keeps shared reviews to them too. */
    public Optional<Refusal> objectionToSharing(Place place) {
        return transactions.read(() -> houseRules.of(place.serverId()).objectionTo(place));
    }

    private Result<Reviewable.Played> seenBy(long userId, Place place, Game game) {
        Optional<Side> own = game.sideOf(userId);
        if (own.isPresent()) {
            return Result.ok(new Reviewable.Played(game, Set.of(own.get())));
        }
        List<Copy> shown = copies.of(game.id()).stream()
                .filter(copy -> isPublicIn(place, copy.post()))
                .toList();
        Set<Side> readers =
                shown.stream().flatMap(copy -> copy.sides().stream()).collect(Collectors.toSet());
        return shown.isEmpty()
                ? Result.refused(ReviewRefusal.GAME_NOT_VISIBLE)
                : Result.ok(new Reviewable.Played(game, readers));
    }

    private static boolean isPublicIn(Place place, Post post) {
        return !post.hidden()
                && (place.inServer()
                        ? place.serverId() == post.place().serverId()
                        : place.channelId() == post.place().channelId());
    }

    private Result<Reviewable> cleared(long userId, Reviewable subject) {
        return Result.ok(subject)
                .require(any -> !subject.moves().isEmpty(), ReviewRefusal.NO_MOVES_TO_REVIEW)
                .require(any -> !meetsLiveGame(userId, subject.moves()), ReviewRefusal.REVIEW_OF_LIVE_POSITION);
    }

    private boolean meetsLiveGame(long userId, List<Move> moves) {
        return players.byUser(userId, 0).stream()
                .flatMap(player -> games.liveOf(player.id()).stream())
                .filter(game -> game.setup().mode().isBetweenPeople() || Hints.needsConfirming(game))
                .map(Game::board)
                .filter(live -> live.stones() >= FEWEST_GUARDED_STONES && live.stones() <= moves.size())
                .anyMatch(live -> Symmetry.canonical(live)
                        .equals(Symmetry.canonical(Board.after(moves.subList(0, live.stones())))));
    }
}
