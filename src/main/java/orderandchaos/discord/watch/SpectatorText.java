package orderandchaos.discord.watch;

import java.util.ArrayList;
import java.util.List;
import orderandchaos.discord.board.GameText;
import orderandchaos.discord.board.MatchText;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Setup;
import orderandchaos.play.visibility.PublicGame;
import orderandchaos.rules.Side;

/** The words for a game that someone else is playing. They leave out what only its players can act on. */
record SpectatorText(Wording words, PublicGame seen) {
    String lineup() {
        return game().kind() == GameKind.PASS_AND_PLAY
                ? words.of("watch.alone", text().name(Side.ORDER))
                : text().lineup();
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
        List<String> lines = new ArrayList<>(List.of(text().state()));
        lines.addAll(text().match().forSpectators());
        return String.join("\n", lines);
    }

    private GameText text() {
        return new GameText(words, game(), seen.readers());
    }

    private Game game() {
        return seen.game();
    }
}
