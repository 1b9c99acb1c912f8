package orderandchaos.cli.running;

import java.time.Clock;
import java.util.concurrent.Executor;
import orderandchaos.discord.game.AiCommand;
import orderandchaos.discord.game.AiStart;
import orderandchaos.discord.game.BoardCommand;
import orderandchaos.discord.game.BoardControls;
import orderandchaos.discord.game.Boards;
import orderandchaos.discord.game.Confirmations;
import orderandchaos.discord.game.MoveCommand;
import orderandchaos.discord.game.PassPlayCommand;
import orderandchaos.discord.game.TileSupply;
import orderandchaos.discord.learn.HelpCommand;
import orderandchaos.play.game.AiOpponent;
import orderandchaos.play.game.Copies;
import orderandchaos.play.game.Games;
import orderandchaos.play.game.RatedLimit;
import orderandchaos.play.game.Referee;
import orderandchaos.play.game.Rematches;
import orderandchaos.play.game.Reposts;
import orderandchaos.play.game.Scorekeeper;
import orderandchaos.play.game.SoloGames;
import orderandchaos.play.game.Starter;
import orderandchaos.play.game.SymbolChoices;
import orderandchaos.play.game.Timekeeper;
import orderandchaos.play.game.Undos;
import orderandchaos.play.match.Matches;
import orderandchaos.store.Database;
import orderandchaos.store.UnpostedTable;

/** Builds games and their boards. */
final class GameWiring {
    final TileSupply tiles = new TileSupply();
    final Referee referee;
    final RatedLimit ratedLimit;
    final Copies copies;
    final Boards boards;
    final Timekeeper timekeeper;
    final Starter starter;
    final Matches matches;
    final SymbolChoices symbols;
    final AiStart aiStart;
    final Reposts reposts;

    GameWiring(Base base, Scorekeeper scorekeeper) {
        Database database = base.database();
        Base.Tables tables = base.tables();
        Clock clock = base.clock();
        Executor searches = base.workers().pool("engine", base.limits().engineThreads());

        referee = new Referee(tables.games(), tables.copies(), scorekeeper, clock);
        ratedLimit = new RatedLimit(tables.games(), base.limits(), clock);
        copies = new Copies(database, tables.copies(), referee, ratedLimit, scorekeeper, clock);
        boards = new Boards(copies, base.postman(), tiles, base.workers());
        AiOpponent ai = new AiOpponent(
                database,
                tables.games(),
                referee,
                base.engines().opponent(),
                searches,
                base.workers().handlers(),
                boards);
        timekeeper = new Timekeeper(database, tables.games(), tables.copies(), referee, boards::changedInTurn, clock);
        timekeeper.alsoRun(new UnpostedTable(database));
        starter = new Starter(
                database,
                tables.games(),
                tables.copies(),
                tables.players(),
                tables.houseRules(),
                ratedLimit,
                ai,
                base.limits(),
                clock,
                base.random());
        matches = new Matches(database, tables.games(), referee, starter, copies, boards);
        referee.tell(matches);
        symbols = new SymbolChoices(tables.players(), tables.games(), copies);
        Games games =
                new Games(database, tables.games(), tables.players(), referee, copies, symbols, ai, base.limits());
        Undos undos = new Undos(database, referee, copies);
        Rematches rematches = new Rematches(database, tables.players(), referee, starter, copies);
        SoloGames solo = new SoloGames(database, tables.players(), starter);

        // Settling comes first, since the others act on what is still not drawn.
        base.chores().add(copies::settle, timekeeper::tick, ai::catchUp, boards::retry);

        aiStart = new AiStart(solo, base.players(), boards, HelpCommand::offerLessons);
        reposts = new Reposts(database, tables.copies(), tables.houseRules(), referee, clock);
        BoardCommand board = new BoardCommand(games, copies, reposts, boards);
        MoveCommand move = new MoveCommand(games, copies, reposts, boards);
        base.add(new AiCommand(aiStart), new PassPlayCommand(solo, boards), board, move);
        base.addControls(
                new BoardControls(games, undos, rematches, boards),
                new Confirmations(games, undos, boards),
                board,
                move);
    }
}
