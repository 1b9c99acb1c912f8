package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.engine.Rung;
import orderandchaos.play.leaderboard.LeaderboardScore;
import orderandchaos.play.leaderboard.RankingKind;
import orderandchaos.play.result.MatchRecord;
import orderandchaos.play.result.WinLoss;
import orderandchaos.play.standings.Opposition;
import orderandchaos.play.standings.Tally;
import orderandchaos.rating.Rating;

/** Ratings and records as players read them. */
record Figures(Wording words) {

    static String rating(Rating rating) {
        return Long.toString(Math.round(rating.value()));
    }

    String winLoss(WinLoss games) {
        return words.of("figure.win_loss", games.wins(), games.losses());
    }

    String tally(Opposition opposition, Tally tally) {
        return words.of("stats.tally", words.of("opposition", opposition), winLoss(tally.total()));
    }

    /** What stands after a player's name on a leaderboard of that kind. */
    String score(RankingKind kind, LeaderboardScore score) {
        return switch (kind) {
            case WINS, WINS_OF_MONTH, WINS_OF_WEEK, WINS_OF_SEASON -> winLoss(((LeaderboardScore.Wins) score).games());
            case MATCH_POINTS -> points((LeaderboardScore.Points) score);
            case OVERALL, ORDER, CHAOS, MATCH -> rating(((LeaderboardScore.Rated) score).rating());
            case AI -> aiWins((LeaderboardScore.BestAiWins) score);
            case RUNGS -> highestRung((LeaderboardScore.HighestRung) score);
            case PUZZLES -> words.of("figure.solved", ((LeaderboardScore.Count) score).number());
        };
    }

    String place(LeaderboardScore score, int place, int players) {
        return score.placing() ? words.of("figure.placing") : words.of("figure.place", place, players);
    }

    private String points(LeaderboardScore.Points points) {
        MatchRecord matches = points.matches();
        return words.of("figure.points", points.points(), matches.wins(), matches.draws(), matches.losses());
    }

    private String highestRung(LeaderboardScore.HighestRung highest) {
        return words.of("figure.height", highest.rung(), Names.of(words, new Rung(highest.rung())), highest.attempts());
    }

    private String aiWins(LeaderboardScore.BestAiWins aiWins) {
        List<String> sides = new ArrayList<>();
        if (aiWins.asOrder() != null) {
            sides.add(words.of(
                    aiWins.oldPerfect() ? "figure.feat_old_perfect" : "figure.feat_order",
                    words.level(aiWins.asOrder()),
                    aiWins.orderMoves()));
        }
        if (aiWins.asChaos() != null) {
            sides.add(words.of("figure.feat_chaos", words.level(aiWins.asChaos())));
        }
        return String.join(", ", sides);
    }
}
