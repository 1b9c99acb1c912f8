package orderandchaos.discord.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Ending;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Attack;
import orderandchaos.rules.MatchOutcome;
import orderandchaos.rules.Side;

/**
 * What one game of a match says about that match: what each player needs, or how it went.
 *
 * @param readers the seats whose players read it, as for {@link Names#of(Wording, Game, Side, Set)}
 */
public record MatchText(Wording words, Game game, Set<Side> readers) {
    /** Says which of the two games this is. */
    public static String term(Wording words, Game game) {
        return words.of("match.term", number(game));
    }

    /** What the players need while the game is live, and afterwards what it scored. Nothing for a single game. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(forSpectators());
        if (game.hasSecondGame() && !game.over().voided()) {
            lines.add(
                    words.of(game.kind() == GameKind.TOURNAMENT ? "board.tournament_second" : "match.second_follows"));
        }
        if (game.isLive() && game.matchOutcome().isPresent() && game.kind().isBetweenPeople()) {
            lines.add(words.of("match.may_end"));
        }
        return lines;
    }

    /** The same, without telling the players where game 2 is or what to press. */
    public List<String> forSpectators() {
        if (!game.setup().isMatch()) {
            return List.of();
        }
        return game.isLive() ? List.of(needs()) : result();
    }

    /** How the game ended, without the trophy, which is the match's. */
    public String ending(String winningCells) {
        Side winner = game.over().winner();
        if (game.kind() == GameKind.TOURNAMENT && game.over().ending() == Ending.STOPPED) {
            return words.of("board.tournament_stopped");
        }
        return winner == null
                ? words.of("match.ending", game.over().ending())
                : words.of(
                        "match.ending",
                        game.over().ending(),
                        name(winner),
                        name(winner.opponent()),
                        winningCells,
                        number(game));
    }

    private String needs() {
        if (!(game.setup().leg() instanceof Leg.Second leg)) {
            return words.of("match.need_first", name(Side.ORDER), name(Side.CHAOS));
        }
        return game.matchOutcome()
                .map(outcome -> announce(outcome, "match.decided_win", "match.decided_draw"))
                .orElseGet(() -> needsAgainst(leg.target()));
    }

    private String needsAgainst(Attack target) {
        if (!target.five()) {
            return words.of("match.need_open", name(Side.ORDER), name(Side.CHAOS), target.moves());
        }
        String key = Attack.best(game.moves()).equals(target) ? "match.need_five_to_draw" : "match.need_five";
        return words.of(key, name(Side.ORDER), name(Side.CHAOS), target.moves(), target.moves() - 1) + " "
                + words.of("match.moves_made", name(Side.ORDER), (game.moves().size() + 1) / 2);
    }

    private List<String> result() {
        Status.Over over = game.over();
        if (over.voided()) {
            return List.of(words.of("match.voided"));
        }
        List<String> lines = new ArrayList<>();
        Optional<MatchOutcome> outcome = game.matchOutcome();
        if (outcome.isPresent() && game.setup().leg() instanceof Leg.Second leg) {
            lines.add(announce(outcome.get(), "match.won", "match.drawn"));
            lines.add(scored(1, Side.CHAOS, leg.target()));
            if (over.winner() == null && outcome.get() != MatchOutcome.DRAW) {
                lines.add(words.of("match.decided_by", outcome.get(), name(Side.ORDER)));
            }
        }
        Side winner = over.winner();
        if (winner != null) {
            lines.add(scored(number(game), Side.ORDER, Attack.of(game.moves(), winner)));
            if (over.ending() == Ending.RESIGNATION || over.ending() == Ending.TIMEOUT) {
                lines.add(words.of(winner == Side.ORDER ? "match.left_as_chaos" : "match.left_as_order"));
            }
        }

        return lines;
    }

    private String announce(MatchOutcome outcome, String ifWon, String ifDrawn) {
        return outcome.winner().map(side -> words.of(ifWon, name(side))).orElseGet(() -> words.of(ifDrawn));
    }

    /** {@code attacker} is the side that that game's Order has in this one. */
    private String scored(int number, Side attacker, Attack attack) {
        return words.of(
                attack.five() ? "match.scored_five" : "match.scored_none", number, name(attacker), attack.moves());
    }

    private String name(Side side) {
        return Names.bold(Names.of(words, game, side, readers));
    }

    private static int number(Game game) {
        return game.setup().leg() instanceof Leg.Second ? 2 : 1;
    }
}
