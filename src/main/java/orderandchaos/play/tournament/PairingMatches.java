package orderandchaos.play.tournament;

import java.util.Map;
import java.util.Optional;
import java.util.Set;
import orderandchaos.db.Database;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameListener;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.game.Lineup;
import orderandchaos.play.game.Setup;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.player.Player;
import orderandchaos.play.rating.RatingTable;
import orderandchaos.play.referee.Referee;
import orderandchaos.play.referee.Starter;
import orderandchaos.rating.Rating;
import orderandchaos.rules.Side;

/** The matches behind pairings. Runs inside the caller's write; {@code boards} hears of the games that it stops. */
public record PairingMatches(
        Database database,
        GameTable games,
        RatingTable ratings,
        Starter starter,
        Referee referee,
        GameListener boards) {
    double rating(Tournament tournament, Player player) {
        return ratings.before(tournament.serverId(), player.id(), RankingKind.MATCH, Long.MAX_VALUE)
                .map(RatingTable.Entry::rating)
                .orElse(Rating.NEW)
                .value();
    }

    /** Starts a rated match, even for a player at their limit of games. The one who {@code waited} is pinged. */
    Game start(Tournament tournament, Pairing pairing, Side waited, MessageRef theirs, MessageRef others) {
        Lineup lineup = Lineup.between(
                tournament.seeded(pairing.first()).player(),
                tournament.seeded(pairing.second()).player());
        return starter.start(
                Setup.tournament(lineup, tournament.serverId(), tournament.pace(), waited),
                Map.of(Set.of(waited), theirs, Set.of(waited.opponent()), others));
    }

    /** Game 2 of the pairing's match if it has begun, and otherwise game 1. */
    Game latestGame(Pairing pairing) {
        return games.secondAfter(pairing.matchId())
                .or(() -> games.find(pairing.matchId()))
                .orElseThrow();
    }

    /** The last game of the pairing's match, if that was played to its end and still counts. */
    Optional<Game> finishedMatch(Pairing pairing) {
        return games.secondAfter(pairing.matchId())
                .filter(last -> !pairing.isPending()
                        && !last.isLive()
                        && !last.over().voided()
                        && last.matchOutcome().isPresent());
    }

    /** What a match's game 2 has made of it, even if it has been voided since. The first player is Chaos there. */
    static Optional<PairingResult> resultOf(Game last) {
        return last.matchOutcome().map(outcome -> switch (outcome) {
            case CHAOS_WINS -> PairingResult.FIRST_WINS;
            case ORDER_WINS -> PairingResult.SECOND_WINS;
            case DRAW -> PairingResult.DRAW;
        });
    }

    Optional<Long> matchOf(long gameId) {
        return games.find(gameId).map(Game::matchId);
    }

    void stop(Pairing pairing) {
        Game game = latestGame(pairing);
        if (game.isLive()) {
            referee.stop(game);
            database.afterCommit(() -> boards.changed(game.id()));
        }
    }
}
