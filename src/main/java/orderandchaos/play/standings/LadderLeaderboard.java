package orderandchaos.play.standings;

import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.ladder.Attempt;
import orderandchaos.play.ladder.Climb;
import orderandchaos.play.ladder.ClimbTable;
import orderandchaos.play.leaderboard.LeaderboardKey;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.leaderboard.StandingTable;
import orderandchaos.play.result.Pools;

/** Keeps the ladder's leaderboards. A player's lines are worked out from their whole climb each time, so order does not matter. */
public record LadderLeaderboard(ClimbTable climbs, StandingTable lines, Pools pools) {
    /** Takes a game that has ended or been voided. */
    void follow(Game game) {
        if (game.kind() == GameKind.LADDER && game.matchOutcome().isPresent()) {
            game.lineup().players().forEach(player -> publish(player.id()));
        }
    }

    /** A server's line has the highest rung that was passed there. */
    void publish(long playerId) {
        Climb climb = climbs.of(playerId);
        if (climb.attempts().isEmpty()) {
            return;
        }
        save(Pools.GLOBAL, playerId, climb, climb.height());
        climb.attempts().stream()
                .mapToLong(Attempt::serverId)
                .filter(serverId -> serverId != 0)
                .distinct()
                .forEach(serverId -> save(
                        serverId,
                        playerId,
                        climb,
                        climb.heightBy(pass ->
                                pass.serverId() == serverId && pools.countsForServer(serverId, pass.endOrder()))));
    }

    private void save(long pool, long playerId, Climb climb, int rung) {
        LeaderboardKey board = LeaderboardKey.of(pool, RankingKind.RUNGS);
        if (rung > 0 && pools.isListed(pool, playerId)) {
            lines.save(board, playerId, new LeaderboardScore.HighestRung(rung, climb.attemptsUpTo(rung)));
        } else {
            lines.delete(board, playerId);
        }
    }
}
