package orderandchaos.cli.running;

import java.time.Clock;
import orderandchaos.discord.lobby.ChallengeCommand;
import orderandchaos.discord.lobby.InviteCommand;
import orderandchaos.discord.lobby.JoinCommand;
import orderandchaos.discord.lobby.OfferControls;
import orderandchaos.discord.lobby.OfferMessages;
import orderandchaos.discord.lobby.QuickMatchCommand;
import orderandchaos.play.lobby.Challenges;
import orderandchaos.play.lobby.Invites;
import orderandchaos.play.lobby.Offers;
import orderandchaos.play.lobby.QuickMatches;
import orderandchaos.store.Database;

/** Builds challenges, invites and the queue. */
final class LobbyWiring {
    final Offers offers;
    final OfferMessages messages;

    LobbyWiring(Base base, GameWiring game) {
        Database database = base.database();
        Base.Tables tables = base.tables();
        Clock clock = base.clock();

        offers = new Offers(
                database, tables.offers(), tables.players(), tables.houseRules(), game.starter, base.limits(), clock);
        Challenges challenges = new Challenges(
                database, tables.offers(), tables.players(), offers, game.starter, game.ratedLimit, clock);
        Invites invites = new Invites(database, tables.offers(), offers, game.starter, clock, base.random());
        QuickMatches queue = new QuickMatches(database, tables.offers(), tables.games(), offers, game.starter, clock);

        messages = new OfferMessages(offers, base.postman(), base.limits(), base.workers());
        base.chores().add(messages::tick);
        base.add(
                new ChallengeCommand(challenges, messages, game.aiStart),
                new InviteCommand(invites, offers, messages),
                new JoinCommand(invites, messages, game.boards),
                new QuickMatchCommand(queue, messages, game.boards));
        base.addControls(new OfferControls(offers, challenges, messages, game.boards, game.aiStart));
    }
}
