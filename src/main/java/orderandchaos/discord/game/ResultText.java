package orderandchaos.discord.game;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.discord.Wording;
import orderandchaos.play.Post;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.RatingChange;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Showing;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Side;

/** The lines under a finished board: how the game ended, what that changed, and who wants another. */
record ResultText(BoardText board, Showing showing, Wording words) {
    List<String> lines() {
        Game game = showing.game();
        Status.Over over = game.over();
        List<String> lines = new ArrayList<>();
        GameText text = board.gameText();
        lines.add(text.state());
        lines.addAll(text.match().lines());
        if (over.voided() && !game.setup().isMatch()) {
            lines.add(words.of("board.voided"));
        }
        showing.ratingChanges().forEach(change -> lines.add(rating(change)));
        if (showing.ratingChanges().stream().anyMatch(change -> change.provisional() && !wouldUnmask(change))) {
            lines.add(words.of("board.provisional"));
        }
        if (!game.setup().score().equals(Score.NONE)
                || (over.rematchAskedBy() != null && !game.score().equals(Score.NONE))) {
            lines.add(board.score());
        }
        if (over.rematchAskedBy() != null) {
            lines.add(request(over.rematchAskedBy()));
        } else if (over.rematched()) {
            lines.add(words.of("board.rematched"));
        }
        return lines;
    }

    private String rating(RatingChange change) {
        String name = board.name(change.side());
        int gain = change.after() - change.before();
        if (wouldUnmask(change)) {
            return words.of("board.rating_gain", name, words.side(change.side()), gain);
        }
        return words.of(
                showing.game().setup().isMatch() ? "match.rating" : "board.rating",
                name,
                words.side(change.side()),
                change.before(),
                change.after() + (change.provisional() ? "?" : ""),
                gain);
    }

    /** Whether others read this player's name here, so that their global rating would tell which anonymous line is theirs. */
    private boolean wouldUnmask(RatingChange change) {
        Post post = showing.copy().post();
        return showing.game().setup().pool() == RatingPool.GLOBAL
                && !post.hidden()
                && !post.place().isBotDm()
                && showing.copy().sides().contains(change.side())
                && !showing.game()
                        .lineup()
                        .player(change.side())
                        .orElseThrow()
                        .preferences()
                        .publicName();
    }

    private String request(Side asker) {
        Setup setup = showing.game().setup();
        boolean match = showing.game().over().matchAsked();
        String asked = words.of(
                setup.isMatch() ? "match.rematch_asked" : match ? "match.asked" : "board.rematch_asked",
                board.name(asker));
        if (!setup.isMeantToBeRated()) {
            return asked;
        }
        if (match && !setup.asMatch().isMeantToBeRated()) {
            return asked + " " + words.of("match.asked_unrated");
        }
        if (!showing.rematchRated()) {
            return asked + " " + words.of("board.rematch_capped");
        }
        return setup.rated() ? asked : asked + " " + words.of("board.rematch_rated");
    }
}
