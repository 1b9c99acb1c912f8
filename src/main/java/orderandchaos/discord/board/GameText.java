package orderandchaos.discord.board;

import java.util.List;
import java.util.Set;
import java.util.StringJoiner;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Score;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Side;

/** What a player's board and a spectator's both say about a game. */
public final class GameText {
    private final Wording words;
    private final Game game;
    private final Set<Side> readers;
    private final String order;
    private final String chaos;

    /** @param readers the seats whose players read it, as for {@link Names#of(Wording, Game, Side, Set)} */
    public GameText(Wording words, Game game, Set<Side> readers) {
        this.words = words;
        this.game = game;
        this.readers = readers;
        this.order = shown(Side.ORDER);
        this.chaos = shown(Side.CHAOS);
    }

    /** In bold, and cut short if it is long. */
    public String name(Side side) {
        return side == Side.ORDER ? order : chaos;
    }

    /** Who plays, Order first, with the score of their rematches. */
    public String lineup() {
        if (game.kind() == GameKind.PASS_AND_PLAY) {
            return words.of("board.pass_and_play", order);
        }
        Score score = game.score();
        return score.equals(Score.NONE)
                ? words.of("board.lineup", order, chaos)
                : order + " " + score.order() + "–" + score.chaos() + " " + chaos;
    }

    /** The line of small print above the picture, which ends with any further terms. */
    public String heading(List<String> more) {
        StringJoiner terms = new StringJoiner(" · ", "-# ", "");
        terms.add(words.of("board.number", Long.toString(game.id()))).add(lineup());
        if (game.setup().isMatch()) {
            terms.add(MatchText.term(words, game));
        }
        more.forEach(terms::add);
        return terms.toString();
    }

    /** Whose move it is. */
    public String turn() {
        return game.awaitsAi()
                ? words.of("board.thinking", name(game.mover()))
                : withDeadline(words.of("board.turn", briefly(game.mover())));
    }

    /** How far the game has come, and in a match what that takes. */
    public String progress() {
        String number = words.of("board.move", game.moves().size() + 1);
        if (game.setup().leg() instanceof Leg.Second) {
            return number + " · " + match().needs();
        }
        return number + " · "
                + game.lastMove()
                        .map(move -> words.side(game.mover()) + " · "
                                + words.of(
                                        "board.last",
                                        move.symbol().name(),
                                        move.cell().name()))
                        .orElseGet(() -> words.of("board.either"));
    }

    /** How a finished game ended. */
    public List<String> result() {
        if (game.setup().isMatch()) {
            return match().result();
        }
        Status.Over over = game.over();
        Side winner = over.winner();
        String ending = winner == null
                ? words.of("ending", over.ending())
                : words.of("ending", over.ending(), withSide(winner), withSide(winner.opponent()));
        return over.voided() ? List.of(ending, words.of("board.voided")) : List.of(ending);
    }

    public MatchText match() {
        return new MatchText(words, game, this);
    }

    String withDeadline(String turn) {
        return game.setup().pace() == null
                ? turn
                : turn + " ⏳ " + Text.relative(game.live().timer().deadline());
    }

    /** The name for the lines under a live board, or the side where that says as much in less room. */
    String briefly(Side side) {
        return game.kind() == GameKind.PASS_AND_PLAY || isAnonymous(side) ? Names.bold(words.side(side)) : name(side);
    }

    /** For the line that says who has won. */
    String fullName(Side side) {
        return Names.bold(Names.of(words, game, side, readers));
    }

    private String withSide(Side side) {
        return game.kind() == GameKind.PASS_AND_PLAY
                ? Names.bold(words.side(side))
                : words.of("board.player", fullName(side), words.side(side));
    }

    private String shown(Side side) {
        String name = Names.of(words, game, side, readers);
        boolean typed = game.lineup()
                        .player(side)
                        .filter(player -> !player.isForgotten())
                        .isPresent()
                && !isAnonymous(side);
        return Names.bold(typed ? ShortNames.of(name) : name);
    }

    private boolean isAnonymous(Side side) {
        return game.kind() == GameKind.QUICK_MATCH
                && !readers.contains(side)
                && !game.lineup().player(side).orElseThrow().preferences().publicName();
    }
}
