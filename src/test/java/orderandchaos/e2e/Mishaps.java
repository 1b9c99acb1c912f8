package orderandchaos.e2e;

import java.util.Random;
import net.dv8tion.jda.api.Permission;
import orderandchaos.discord.ComponentId;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Message;
import orderandchaos.standin.Server;
import orderandchaos.standin.User;

/** What shards, servers and their managers do to a {@link Crowd}'s games, at random. */
final class Mishaps {
    private final Discord discord;
    private final Sql sql;
    private final Audit audit;
    private final Random random;
    private final Server club;
    private final User manager;
    private final Message panel;
    private final Channel yard;
    private final Server school;
    private final Server pub;

    /** Ends the outage or removal that is under way. */
    private Runnable relief = () -> {};

    Mishaps(Discord discord, Sql sql, Audit audit, Random random) {
        this.discord = discord;
        this.sql = sql;
        this.audit = audit;
        this.random = random;
        manager = discord.user("manager");
        club = discord.server("Club").manager(manager);
        panel = manager.in(club.channel("staff").onlyFor(manager))
                .command("admin")
                .message();
        school = discord.server("School");
        yard = school.channel("yard");
        pub = discord.server("Pub");
    }

    void strike() {
        relent();
        switch (random.nextInt(8)) {
            case 0 -> club.channel("games").thread("match").archive();
            case 1 -> {
                yard.deny(Permission.VIEW_CHANNEL);
                audit.wasBarredFrom(yard);
            }
            case 2 -> yard.allow(Permission.VIEW_CHANNEL);
            case 3 -> discord.refusePictures();
            case 4 -> remedy("void", "winner IS NOT NULL AND NOT voided");
            case 5 -> remedy("stop", "ending IS NULL");
            case 6 -> {
                discord.faults().holdShardOf(school);
                relief = () -> {
                    discord.faults().restoreGateway();
                    discord.awaitReady();
                };
            }
            default -> {
                pub.kickBot();
                audit.wasBarredFrom(pub.channel("bar"));
                relief = pub::addBot;
            }
        }
    }

    /** Brings back a shard that is down, or the bot to the server that removed it. */
    void relent() {
        relief.run();
        relief = () -> {};
    }

    void end() {
        relent();
        yard.allow(Permission.VIEW_CHANNEL);
    }

    private void remedy(String remedy, String condition) {
        sql.rows(
                        "SELECT id FROM game WHERE server_id = " + club.id() + " AND " + condition + " LIMIT 1",
                        row -> row.getLong(1))
                .forEach(gameId -> manager.startClickId(panel, ComponentId.write("admin", "apply", remedy, gameId)));
    }
}
