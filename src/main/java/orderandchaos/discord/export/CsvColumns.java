package orderandchaos.discord.export;

import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import orderandchaos.discord.interaction.Choices;
import orderandchaos.discord.text.Names;
import orderandchaos.discord.text.Text;
import orderandchaos.discord.text.Wording;
import orderandchaos.play.admin.ServerExports;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameKind;
import orderandchaos.play.game.Leg;
import orderandchaos.play.game.Setup;
import orderandchaos.play.pairing.Entrant;
import orderandchaos.play.pairing.Pairing;
import orderandchaos.play.pairing.PairingResult;
import orderandchaos.play.pairing.Standing;
import orderandchaos.play.tournament.Tournament;
import orderandchaos.rules.Side;

/** The columns of the files for managers. They are English for every reader, since formulas refer to what they hold. */
final class CsvColumns {
    static final List<String> RESULTS = List.of(
            "game",
            "ended_utc",
            "kind",
            "tournament",
            "order",
            "chaos",
            "winner",
            "ending",
            "moves",
            "clock",
            "rated",
            "assisted",
            "match",
            "match_game",
            "match_winner");

    static final List<String> TABLE = List.of(
            "place",
            "player",
            "points",
            "wins",
            "draws",
            "losses",
            "byes",
            "buchholz",
            "sonneborn_berger",
            "seed",
            "status");

    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneOffset.UTC);

    private CsvColumns() {}

    static List<?> result(ServerExports.ExportedGame line) {
        Game game = line.game();
        Setup setup = game.setup();
        Leg leg = setup.leg();
        return List.of(
                game.id(),
                TIME.format(game.over().at()),
                Choices.value(game.kind() == GameKind.LADDER ? GameKind.AI : game.kind()),
                line.tournament().isEmpty() ? "" : CsvFile.text(Text.plain(line.tournament())),
                CsvFile.text(Names.of(Wording.ENGLISH, game, Side.ORDER, Set.of())),
                CsvFile.text(Names.of(Wording.ENGLISH, game, Side.CHAOS, Set.of())),
                Optional.ofNullable(game.over().winner()).map(Choices::value).orElse(""),
                Choices.value(game.over().ending()),
                game.moves().size(),
                setup.pace() == null ? "" : setup.pace().code(),
                setup.rated(),
                game.assisted(),
                leg == null ? "" : Long.toString(game.matchId()),
                leg == null ? "" : leg instanceof Leg.Second ? "2" : "1",
                game.matchOutcome()
                        .map(outcome -> line.scored()
                                .map(CsvColumns::winner)
                                .orElseGet(() ->
                                        outcome.winner().map(Choices::value).orElse("draw")))
                        .orElse(""));
    }

    /** A pairing's first player is Chaos in game 2. */
    private static String winner(PairingResult result) {
        if (result.first() == result.second()) {
            return result == PairingResult.DRAW ? "draw" : "none";
        }
        return Choices.value(result.first() > result.second() ? Side.CHAOS : Side.ORDER);
    }

    static List<?> standing(Tournament tournament, Standing line) {
        Entrant entrant = line.entrant();
        int seed = entrant.seed();
        List<Pairing> decided = tournament.pairings().stream()
                .filter(pairing -> pairing.has(seed) && !pairing.isPending())
                .toList();
        List<Double> scores = decided.stream()
                .filter(pairing -> pairing.opponentOf(seed) != 0)
                .map(pairing -> pairing.pointsOf(seed))
                .toList();
        return List.of(
                tournament.hasPlaces() ? line.place() : "",
                CsvFile.text(Names.of(Wording.ENGLISH, entrant.player())),
                line.points(),
                Collections.frequency(scores, 1.0),
                Collections.frequency(scores, 0.5),
                Collections.frequency(scores, 0.0),
                decided.size() - scores.size(),
                line.buchholz(),
                line.sonnebornBerger(),
                seed,
                Choices.value(entrant.presence()));
    }
}
