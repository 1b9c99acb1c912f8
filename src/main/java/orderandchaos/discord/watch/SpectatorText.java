package orderandchaos.discord.watch;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import orderandchaos.discord.board.GameText;
import orderandchaos.discord.board.MatchText;
import orderandchaos.discord.board.ShortNames;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.game.Game;
import orderandchaos.play.visibility.PublicGame;

/** The words for a game that someone else is playing. They leave out what only its players can act on. */
record SpectatorText(Wording words, PublicGame seen) {
    /** The game's two lines in a list. */
    String entry() {
        Game game = seen.game();
        List<String> terms = new ArrayList<>(tournament());
        if (game.setup().isMatch()) {
            terms.add(MatchText.term(words, game));
        }
        terms.add(words.of("board.move", game.moves().size() + 1));
        return text().lineup() + "\n-# " + String.join(" · ", terms);
    }

    String around(String picture) {
        GameText text = text();
        String status =
                seen.game().isLive() ? text.turn() + "\n-# " + text.progress() : String.join("\n", text.result());
        return String.join("\n", text.heading(tournament()), picture, status);
    }

    private List<String> tournament() {
        return Stream.ofNullable(seen.tournament())
                .map(name -> "🏆 " + Names.bold(ShortNames.of(name)))
                .toList();
    }

    private GameText text() {
        return new GameText(words, seen.game(), seen.readers());
    }
}
