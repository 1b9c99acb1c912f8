package orderandchaos.discord.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Attack;
import orderandchaos.rules.MatchOutcome;
import orderandchaos.rules.Side;

/** What one game of a match says about that match: what Order needs, or how it went. */
public record MatchText(Wording words, Game game, GameText text) {
    /** Says which of the two games this is. */
    public static String term(Wording words, Game game) {
        return words.of("match.term", game.setup().leg() instanceof Leg.Second ? 2 : 1);
    }

    /** For a player who has no board in view. Nothing for a single game. */
    public List<String> lines() {
        if (!game.setup().isMatch()) {
            return List.of();
        }
        return game.isLive()
                ? List.of(needs())
                : Stream.concat(result().stream(), secondGame().stream()).toList();
    }

    /** What a live match takes, or who has won it already. */
    String needs() {
        if (!(game.setup().leg() instanceof Leg.Second leg)) {
            return words.of("match.need_first");
        }
        return decided().orElseGet(() -> needsAgainst(leg.target()));
    }

    Optional<String> decided() {
        return game.matchOutcome()
                .map(outcome -> outcome.winner()
                        .map(side -> words.of("match.decided_win", text.briefly(side)))
                        .orElseGet(() -> words.of("match.decided_draw")));
    }

    /** Where the players find game 2, once game 1 is over. */
    Optional<String> secondGame() {
        return game.hasSecondGame() && !game.over().voided()
                ? Optional.of(words.of(
                        game.kind() == GameKind.TOURNAMENT ? "board.tournament_second" : "match.second_follows"))
                : Optional.empty();
    }

    /** Who has won, and then what each player scored as Order. */
    List<String> result() {
        Status.Over over = game.over();
        if (game.kind() == GameKind.TOURNAMENT && over.ending() == Ending.STOPPED) {
            return List.of(words.of("board.tournament_stopped"));
        }
        if (over.voided() || over.ending() == Ending.STOPPED) {
            return List.of(words.of("match.voided"));
        }
        Side winner = over.winner();
        Optional<MatchOutcome> outcome = game.matchOutcome();
        List<String> lines = new ArrayList<>();
        if (outcome.isPresent() && game.setup().leg() instanceof Leg.Second leg) {
            lines.add(outcome.get()
                    .winner()
                    .map(side -> words.of("match.won", text.fullName(side)))
                    .orElseGet(() -> words.of("match.drawn")));
            lines.add(scored(Side.CHAOS, leg.target()));
            if (winner == null && outcome.get() != MatchOutcome.DRAW) {
                lines.add(words.of("match.decided_by", outcome.get(), text.name(Side.ORDER)));
            }
        } else {
            lines.add(
                    winner == null
                            ? words.of("ending", over.ending())
                            : words.of("match.first_won", text.fullName(winner)));
        }
        if (winner != null) {
            lines.add(scored(Side.ORDER, Attack.of(game.moves(), winner)));
            if (over.ending() == Ending.RESIGNATION || over.ending() == Ending.TIMEOUT) {
                lines.add(words.of("match.left", over.ending(), text.name(winner.opponent())));
            }
        }
        return lines;
    }

    private String needsAgainst(Attack target) {
        String order = text.briefly(Side.ORDER);
        if (!target.five()) {
            return words.of("match.need_open", order, target.moves());
        }
        // Each of Order's moves counts with Chaos's answer, which may place the fifth stone.
        int drawsBy = 2 * target.moves();
        return Attack.best(game.moves()).equals(target)
                ? words.of("match.need_five_to_draw", order, drawsBy)
                : words.of("match.need_five", order, drawsBy - 2, drawsBy);
    }

    /** {@code attacker} is the side that that game's Order has in this one. */
    private String scored(Side attacker, Attack attack) {
        return words.of(attack.five() ? "match.scored_five" : "match.scored_none", text.name(attacker), attack.moves());
    }
}
