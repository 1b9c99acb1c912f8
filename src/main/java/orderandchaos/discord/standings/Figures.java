package orderandchaos.discord.standings;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.discord.Names;
import orderandchaos.discord.Wording;
import orderandchaos.engine.Rung;
import orderandchaos.play.standings.MatchRecord;
import orderandchaos.play.standings.Merit;
import orderandchaos.play.standings.WinLoss;
import orderandchaos.rating.Rating;

/** Ratings and records as players read them. */
public record Figures(Wording words) {

    static String rating(Rating rating) {
        return Math.round(rating.value()) + (rating.provisional() ? "?" : "");
    }

    String winLoss(WinLoss games) {
        return words.of("figure.win_loss", games.wins(), games.losses());
    }

    public String merit(Merit merit) {
        if (merit instanceof Merit.Solved solved) {
            return words.of("figure.solved", solved.puzzles());
        }
        if (merit instanceof Merit.Points points) {
            MatchRecord matches = points.matches();
            return words.of("figure.points", points.points(), matches.wins(), matches.draws(), matches.losses());
        }
        if (merit instanceof Merit.Wins wins) {
            return winLoss(wins.games());
        }
        if (merit instanceof Merit.Height height) {
            return words.of(
                    "figure.height", height.rung(), Names.of(words, new Rung(height.rung())), height.attempts());
        }
        if (merit instanceof Merit.Rated rated) {
            return words.of(
                    rated.oneSided() ? "figure.rated_one_side" : "figure.rated",
                    rating(rated.rating()),
                    Math.round(rated.rating().deviation()));
        }
        Merit.Feats feats = (Merit.Feats) merit;
        List<String> sides = new ArrayList<>();
        if (feats.asOrder() != null) {
            sides.add(words.of(
                    feats.oldPerfect() ? "figure.feat_old_perfect" : "figure.feat_order",
                    words.level(feats.asOrder()),
                    feats.orderMoves()));
        }
        if (feats.asChaos() != null) {
            sides.add(words.of("figure.feat_chaos", words.level(feats.asChaos())));
        }
        return String.join(", ", sides);
    }
}
