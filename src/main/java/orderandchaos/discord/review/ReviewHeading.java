package orderandchaos.discord.review;

import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.review.Reviewable;
import orderandchaos.rules.Side;

/** The small print of a review: which game it is, who played and who won. */
record ReviewHeading(Wording words, Reviewable subject) {
    private interface Naming {
        String of(Reviewable.Played played, Side side);
    }

    String withNames() {
        return heading(this::name);
    }

    /** For one of the game's two players. */
    String toPlayer(Game game, Side side, String accuracy) {
        Side winner = game.over().winner();
        String key = winner == null ? "review.you_played" : winner == side ? "review.you_won" : "review.you_lost";
        return words.of(key, Long.toString(game.id()), words.side(side), accuracy);
    }

    String sharedBy(long sharerId) {
        return heading((played, side) -> sharedName(played, side, sharerId));
    }

    private String heading(Naming naming) {
        if (!(subject instanceof Reviewable.Played played)) {
            return words.of("review.of_moves", subject.moves().size());
        }
        Game game = played.game();
        Side winner = game.over().winner();
        String players = game.kind() == GameKind.PASS_AND_PLAY
                ? words.of("review.pass_and_play")
                : words.of(
                        "review.players",
                        Names.bold(naming.of(played, Side.ORDER)),
                        Names.bold(naming.of(played, Side.CHAOS)));
        return words.of(
                "review.of_game",
                Long.toString(game.id()),
                players,
                winner == null ? words.of("review.no_result") : words.of("review.won", words.side(winner)));
    }

    private String name(Reviewable.Played played, Side side) {
        return Names.of(words, played.game(), side, played.readers());
    }

    /** Away from where the game was played, those who read it may be strangers to the sharer's opponent. */
    private String sharedName(Reviewable.Played played, Side side, long sharerId) {
        return played.game()
                .lineup()
                .player(side)
                .filter(player -> !played.local() && !played.game().lineup().seats(sharerId, side))
                .map(player -> Names.toStrangers(words, player))
                .orElseGet(() -> name(played, side));
    }
}
