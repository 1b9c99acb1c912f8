package orderandchaos.discord.board;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.board.BoardState;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.RatingPool;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Status;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.rating.RatingChange;
import orderandchaos.rules.Side;

/** The lines under a finished board: how the game ended, what that changed, and who wants another. */
record ResultText(Wording words, BoardState state, GameText text) {
    List<String> lines() {
        Game game = state.game();
        Status.Over over = game.over();
        List<String> lines = new ArrayList<>(text.result());
        text.match().secondGame().ifPresent(lines::add);
        if (!state.ratingChanges().isEmpty()) {
            lines.add(state.ratingChanges().stream().map(this::rating).collect(Collectors.joining(" · ")));
        }
        RungView.of(words, game).flatMap(RungView::verdict).ifPresent(lines::add);
        if (over.rematch().askedBy() != null) {
            lines.add(request(over.rematch().askedBy()));
        } else if (over.rematch().started()) {
            lines.add(words.of("board.rematched"));
        }
        return lines;
    }

    private String rating(RatingChange change) {
        String name = text.name(change.side());
        int gain = change.after() - change.before();
        if (wouldUnmask(change)) {
            return change.addsSide()
                    ? words.of("rating.both_sides_hidden", name)
                    : words.of("board.rating_gain", name, gain);
        }
        if (change.addsSide()) {
            return words.of("rating.both_sides", name, change.after());
        }
        return words.of(state.game().setup().isMatch() ? "rating.match" : "board.rating", name, change.after(), gain);
    }

    /** Whether others read this player's name here, so that their global rating would tell which anonymous line is theirs. */
    private boolean wouldUnmask(RatingChange change) {
        MessageRef ref = state.message().ref();
        return state.game().setup().pool() == RatingPool.GLOBAL
                && !ref.hidden()
                && !ref.place().isBotDm()
                && state.message().sides().contains(change.side())
                && !state.game()
                        .lineup()
                        .player(change.side())
                        .orElseThrow()
                        .preferences()
                        .publicName();
    }

    private String request(Side asker) {
        Setup setup = state.game().setup();
        boolean match = state.game().over().rematch().match();
        String asked = words.of(
                setup.isMatch() ? "match.rematch_asked" : match ? "match.asked" : "board.rematch_asked",
                text.name(asker));
        if (!setup.isMeantToBeRated()) {
            return asked;
        }
        if (match && !setup.asMatch().isMeantToBeRated()) {
            return asked + " " + words.of("match.asked_unrated");
        }
        if (!state.rematchRated()) {
            return asked + " " + words.of("board.rematch_capped");
        }
        return setup.rated() ? asked : asked + " " + words.of("board.rematch_rated");
    }
}
