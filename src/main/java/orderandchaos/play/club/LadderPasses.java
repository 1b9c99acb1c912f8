package orderandchaos.play.club;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import orderandchaos.db.Database;
import orderandchaos.engine.Rung;
import orderandchaos.play.Place;
import orderandchaos.play.board.BoardMessageTable;
import orderandchaos.play.game.Game;
import orderandchaos.play.game.GameTable;
import orderandchaos.play.ladder.AttemptResult;
import orderandchaos.play.ladder.ClimbTable;
import orderandchaos.play.match.FinishedMatch;
import orderandchaos.play.match.MatchListener;
import orderandchaos.play.message.MessageRef;
import orderandchaos.play.player.Player;
import orderandchaos.play.server.ServerRulesTable;

/** Tells a channel when a match that was played there in private passes a rung for the first time. */
public record LadderPasses(
        Database database,
        GameTable games,
        ClimbTable climbs,
        BoardMessageTable boards,
        ServerRulesTable serverRules,
        BulletinTable bulletins,
        Clock clock)
        implements MatchListener {
    private static final Duration LIFE = Duration.ofMinutes(10);

    public record Pass(Player player, Rung rung) {}

    @Override
    public void ended(FinishedMatch match) {
        Game last = match.second();
        if (last == null || !isFirstPass(last) || !climbs.announcesPass(match.id())) {
            return;
        }
        Instant now = clock.instant();
        boards.of(last.id()).stream()
                .filter(board -> !board.sides().isEmpty())
                .map(board -> board.ref())
                .filter(board -> board.hidden() && isOpen(board.place(), last))
                .findFirst()
                .map(board -> new MessageRef(board.place(), 0, false, null, board.language())
                        .inLanguageOf(last.lineup().players(), serverRules))
                .ifPresent(ref -> bulletins.add(ref, Bulletin.Kind.LADDER_PASS, last.id(), now, now.plus(LIFE)));
    }

    /** The pass that this game has brought. */
    public Pass in(long gameId) {
        return pass(database.read(() -> games.stored(gameId)));
    }

    private boolean isFirstPass(Game last) {
        if (AttemptResult.after(last).filter(AttemptResult.PASSED::equals).isEmpty()) {
            return false;
        }
        Pass pass = pass(last);
        return climbs.of(pass.player().id()).passesAt(pass.rung().number()) == 1;
    }

    /** The board may have moved since the match began, and the server's rules may have changed. */
    private boolean isOpen(Place place, Game game) {
        return place.botIsMember()
                && place.serverId() == game.setup().serverId()
                && serverRules.of(place.serverId()).objectionTo(place).isEmpty();
    }

    private static Pass pass(Game game) {
        return new Pass(game.lineup().players().get(0), game.lineup().rung().orElseThrow());
    }
}
