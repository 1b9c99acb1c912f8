package orderandchaos.e2e;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import net.dv8tion.jda.api.Permission;
import orderandchaos.discord.interaction.ComponentId;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Discord;
import orderandchaos.standin.Message;
import orderandchaos.standin.Server;
import orderandchaos.standin.User;

/** What shards, servers and their managers do to a {@link Crowd}'s games, at random. */
final class Mishaps {
    enum Kind {
        ARCHIVE,
        BAR,
        END_OF_BAR,
        FILTER,
        VOID,
        STOP,
        SHARD_DOWN,
        KICK
    }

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
    private final Set<Kind> struck = EnumSet.noneOf(Kind.class);

    /** Every kind strikes once before any strikes again. */
    private final List<Kind> toCome = new ArrayList<>();

    private boolean barred;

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
        if (toCome.isEmpty()) {
            toCome.addAll(EnumSet.allOf(Kind.class));
        }
        Kind kind = toCome.remove(random.nextInt(toCome.size()));
        switch (kind) {
            case ARCHIVE -> club.channel("games").thread("match").archive();
            case BAR -> {
                yard.deny(Permission.VIEW_CHANNEL);
                barred = true;
            }
            case END_OF_BAR -> endBar();
            case FILTER -> discord.refusePictures();
            case VOID -> remedy(kind, "void", "winner IS NOT NULL AND NOT voided");
            case STOP -> remedy(kind, "stop", "ending IS NULL");
            case SHARD_DOWN -> {
                discord.faults().holdShardOf(school);
                relief = () -> {
                    discord.faults().restoreGateway();
                    discord.awaitReady();
                };
            }
            case KICK -> {
                pub.kickBot();
                relief = () -> {
                    pub.addBot();
                    audit.boards.barEnded(pub.channel("bar"));
                };
            }
        }
        if (kind != Kind.VOID && kind != Kind.STOP) {
            struck.add(kind);
        }
    }

    /** Brings back a shard that is down, or the bot to the server that removed it. */
    void relent() {
        relief.run();
        relief = () -> {};
    }

    void end() {
        relent();
        endBar();
    }

    Set<Kind> struck() {
        return struck;
    }

    private void endBar() {
        if (barred) {
            barred = false;
            yard.allow(Permission.VIEW_CHANNEL);
            audit.boards.barEnded(yard);
        }
    }

    /** It strikes only if there is such a game. */
    private void remedy(Kind kind, String remedy, String condition) {
        sql.rows(
                        "SELECT id FROM game WHERE server_id = " + club.id() + " AND " + condition + " LIMIT 1",
                        row -> row.getLong(1))
                .forEach(gameId -> {
                    struck.add(kind);
                    manager.startClickId(panel, ComponentId.write("admin", "apply", remedy, gameId));
                });
    }
}
