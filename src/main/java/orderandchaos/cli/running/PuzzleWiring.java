package orderandchaos.cli.running;

import orderandchaos.discord.learn.HelpCommand;
import orderandchaos.discord.learn.PuzzleBoards;
import orderandchaos.discord.learn.PuzzleCommand;
import orderandchaos.discord.learn.PuzzleControls;
import orderandchaos.discord.learn.PuzzleSharing;
import orderandchaos.engine.puzzle.Judge;
import orderandchaos.engine.puzzle.PuzzleBook;
import orderandchaos.play.learn.PuzzleAttempts;
import orderandchaos.play.learn.PuzzleMoves;
import orderandchaos.play.learn.PuzzleRecords;
import orderandchaos.play.learn.PuzzleSymbols;
import orderandchaos.store.Database;
import orderandchaos.store.PuzzleTable;

/** Builds puzzles, lessons and the help. */
final class PuzzleWiring {
    final PuzzleRecords records;
    final PuzzleBook book = PuzzleBook.shipped();

    PuzzleWiring(Base base, GameWiring game) {
        Database database = base.database();
        Base.Tables tables = base.tables();
        PuzzleTable table = new PuzzleTable(database);
        records = new PuzzleRecords(table, base.clock());
        PuzzleAttempts attempts =
                new PuzzleAttempts(database, table, tables.players(), tables.houseRules(), records, book);
        PuzzleMoves moves = new PuzzleMoves(
                database,
                table,
                attempts,
                new Judge(base.engines().coach()),
                base.workers().pool("puzzle", 1));
        PuzzleSymbols symbols = new PuzzleSymbols(database, table, attempts, game.symbols);
        PuzzleBoards boards = new PuzzleBoards(attempts, game.tiles, base.workers());
        base.add(new PuzzleCommand(attempts, boards), new HelpCommand(base.contacts()));
        base.addControls(
                new PuzzleControls(attempts, moves, symbols, boards),
                new PuzzleSharing(attempts, base.workers().handlers()));
    }
}
