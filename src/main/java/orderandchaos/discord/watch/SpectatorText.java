package orderandchaos.discord.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import orderandchaos.discord.Names;
import orderandchaos.discord.Text;
import orderandchaos.discord.Wording;
import orderandchaos.discord.match.MatchText;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.Mode;
import orderandchaos.play.game.PublicGame;
import orderandchaos.play.game.Setup;
import orderandchaos.play.game.Status;
import orderandchaos.rules.Cell;
import orderandchaos.rules.Side;

/** The words for a game that someone else is playing. They leave out what only its players can act on. */
record SpectatorText(Wording words, PublicGame seen) {
    String lineup() {
        return game().setup().mode() == Mode.PASS_AND_PLAY
                ? words.of("watch.alone", name(Side.ORDER))
                : words.of("board.lineup", player(Side.ORDER), player(Side.CHAOS));
    }

    /** A line of small print, which ends with any further items. */
    String terms(String... more) {
        Setup setup = game().setup();
        List<String> terms = new ArrayList<>();
        terms.add(words.of("board.number", Long.toString(game().id())));
        if (seen.tournament() != null) {
            terms.add(words.of("watch.tournament", Names.bold(seen.tournament())));
        }
        if (setup.isMatch()) {
            terms.add(MatchText.term(words, game()));
        }
        if (setup.pace() != null) {
            terms.add(words.of(setup.rated() ? "board.rated" : "board.unrated"));
            terms.add(words.of("pace", setup.pace()));
        }
        terms.addAll(List.of(more));
        return "-# " + String.join(" · ", terms);
    }

    String status() {
        String last = game().lastMove()
                .map(move -> " "
                        + words.of(
                                "board.last", move.symbol().name(), move.cell().name()))
                .orElse("");
        List<String> lines = new ArrayList<>(List.of((game().isLive() ? turn() : ending()) + last));
        lines.addAll(match().forSpectators());
        return String.join("\n", lines);
    }

    private String turn() {
        int number = game().moves().size() + 1;
        String mover = player(game().mover());
        return game().setup().pace() == null
                ? words.of("board.turn", number, mover)
                : words.of(
                        "board.turn_due",
                        number,
                        mover,
                        Text.relative(game().live().timer().deadline()));
    }

    private String ending() {
        String five = String.join(
                " ", game().board().winningCells().stream().map(Cell::name).toList());
        Status.Over over = game().over();
        if (game().setup().isMatch()) {
            return match().ending(five);
        }
        return Optional.ofNullable(over.winner())
                .map(winner -> words.of("ending", over.ending(), player(winner), player(winner.opponent()), five))
                .orElseGet(() -> words.of("ending", over.ending()));
    }

    private MatchText match() {
        return new MatchText(words, game(), seen.readers());
    }

    private String player(Side side) {
        return game().setup().mode() == Mode.PASS_AND_PLAY
                ? Names.bold(words.side(side))
                : words.of("board.player", name(side), words.side(side));
    }

    private String name(Side side) {
        return Names.bold(Names.of(words, game(), side, seen.readers()));
    }

    private Game game() {
        return seen.game();
    }
}
