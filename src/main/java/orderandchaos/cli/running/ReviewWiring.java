package orderandchaos.cli.running;

import orderandchaos.discord.Workers;
import orderandchaos.discord.learn.HintControls;
import orderandchaos.discord.learn.LastHints;
import orderandchaos.discord.learn.ReviewCommand;
import orderandchaos.discord.learn.WaitMessages;
import orderandchaos.engine.Engine;
import orderandchaos.engine.review.Reviewer;
import orderandchaos.play.learn.Hints;
import orderandchaos.play.learn.ReviewQueue;
import orderandchaos.play.learn.Reviews;
import orderandchaos.play.learn.Waits;
import orderandchaos.store.Database;
import orderandchaos.store.ReviewTable;
import orderandchaos.store.WaitTable;

/** Builds hints and reviews. Each has a thread of its own, so neither waits for the other and no live move for either. */
final class ReviewWiring {
    private ReviewWiring() {}

    static void add(Base base, GameWiring game) {
        Database database = base.database();
        Base.Tables tables = base.tables();
        Workers workers = base.workers();
        Engine coach = base.engines().coach();

        Hints hints = new Hints(database, tables.games(), game.referee, coach, workers.pool("hint", 1));
        Reviews reviews = new Reviews(
                database,
                tables.games(),
                new ReviewTable(database),
                tables.copies(),
                tables.players(),
                tables.houseRules());
        ReviewQueue queue = new ReviewQueue(new Reviewer(coach), workers.pool("review", 1), base.clock());

        Waits waits = new Waits(database, new WaitTable(database), base.clock());
        waits.cutOff();
        WaitMessages waiting = new WaitMessages(waits, base.postman(), workers);
        base.chores().add(waiting::tick);

        ReviewCommand review =
                new ReviewCommand(reviews, queue, game.tiles, base.postman(), workers.inFlight(), waiting);
        base.add(review);
        base.addControls(
                new HintControls(hints, game.boards, new LastHints(base.postman(), workers.inFlight())), review);
    }
}
