package orderandchaos.cli.running;

import orderandchaos.discord.ladder.LadderCommand;
import orderandchaos.play.ladder.Climbs;
import orderandchaos.store.StandingsTables;

/** Builds the ladder. Its leaderboards belong to the standings. */
final class LadderWiring {
    private LadderWiring() {}

    static void add(Base base, GameWiring game) {
        Climbs climbs = new Climbs(
                base.database(),
                base.tables().players(),
                base.tables().games(),
                StandingsTables.in(base.database()).results().climbs(),
                game.starter);
        
        LadderCommand ladder = new LadderCommand(climbs, base.players(), game.boards);
        base.add(ladder);
        base.addControls(ladder);
    }
}
