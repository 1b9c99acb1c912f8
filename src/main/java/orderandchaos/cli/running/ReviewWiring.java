package orderandchaos.cli.running;

import orderandchaos.discord.Workers;
import orderandchaos.discord.learn.AnalyseCommand;
import orderandchaos.discord.learn.HintControls;
import orderandchaos.discord.learn.LastHints;
import orderandchaos.discord.learn.ReviewCommand;
import orderandchaos.discord.learn.WaitMessages;
import orderandchaos.engine.Engine;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.play.learn.Analyses;
import orderandchaos.play.learn.FairPlay;
import orderandchaos.play.learn.Hints;
import orderandchaos.play.learn.ReviewQueue;
import orderandchaos.play.learn.Reviews;
import orderandchaos.play.learn.Waits;
import orderandchaos.store.Database;
import orderandchaos.store.ReviewTable;
import orderandchaos.store.WaitTable;

/** Builds hints, reviews and analyses. Each has a thread of its own, so they hold up neither each other nor a move. */
final class ReviewWiring {
    private ReviewWiring() {}

    static void add(Base base, GameWiring game, PuzzleWiring puzzles) {
        Database database = base.database();
        Base.Tables tables = base.tables();
        Workers workers = base.workers();
        Engine coach = base.engines().coach();

        ReviewTable table = new ReviewTable(database);
        FairPlay fairPlay = new FairPlay(tables.games(), table, puzzles.records, puzzles.book);

        Hints hints = new Hints(database, tables.games(), game.referee, coach, workers.pool("hint", 1), fairPlay);
        Reviews reviews = new Reviews(
                database, tables.games(), table, tables.copies(), tables.players(), tables.houseRules(), fairPlay);
        ReviewQueue queue = new ReviewQueue(new Reviewer(coach), workers.pool("review", 1), base.clock());

        Waits waits = new Waits(database, new WaitTable(database), base.clock());
        waits.cutOff();
        WaitMessages waiting = new WaitMessages(waits, base.postman(), workers);
        base.chores().add(waiting::tick);

        ReviewCommand review =
                new ReviewCommand(reviews, queue, game.tiles, base.postman(), workers.inFlight(), waiting);
        Analyses analyses =
                new Analyses(database, game.symbols, fairPlay, coach, workers.pool("analysis", 1), base.clock());
        AnalyseCommand analyse = new AnalyseCommand(analyses, base.players(), game.tiles, workers);
        base.add(review, analyse);
        base.addControls(
                new HintControls(hints, game.boards, new LastHints(base.postman(), workers.inFlight())),
                review,
                analyse);
    }
}
