package orderandchaos.e2e;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import net.dv8tion.jda.api.Permission;
import orderandchaos.standin.Channel;
import orderandchaos.standin.Message;
import orderandchaos.standin.User;
import org.junit.jupiter.api.Test;

class ServerExportTest extends WithReviews {
    private final User dan = discord.user("dan");

    @Test
    void theResultsHaveARowForEachGameThatCountsAndNamesStayText() {
        ann.displayName("=1+1");
        bob.displayName("Zoë, \"Z\"");
        resigned("c3X d3X");
        Message other = game(cat, bob, general, "match", true);
        play(other, cat, bob, ORDER_WINS);
        resign(bob, general.awaitMessage(message -> message.hasButton("⋯")));
        resign(bob, game(ann, bob, general));
        Message abroad = game(ann, bob, discord.server("Other").channel("chat"));
        play(abroad, ann, bob, ORDER_WINS);
        press(cat, cat.in(general).command("privacy").message(), "Forget me", "Yes, forget me");

        Message panel = panel();
        Message file = privateAnswer(dan.locale("de").click(panel, "Download results"));

        assertThat(file.isPrivateTo(dan)).isTrue();
        assertThat(file.files().get(0).name()).isEqualTo("results.csv");
        assertThat(lines(file))
                .containsExactly(
                        "\uFEFFgame,ended_utc,kind,tournament,order,chaos,winner,ending,moves,clock,rated,assisted,match,match_game,match_winner",
                        "3,TIME,challenge,,\"Zoë, \"\"Z\"\"\",\"Former player\",chaos,resignation,0,15m,true,false,2,2,chaos",
                        "2,TIME,challenge,,\"Former player\",\"Zoë, \"\"Z\"\"\",order,five,9,15m,true,false,2,1,",
                        "1,TIME,challenge,,\"'=1+1\",\"Zoë, \"\"Z\"\"\",order,resignation,2,15m,true,false,,,");
    }

    @Test
    void theResultsNeedAttachFilesAndAreThrottled() {
        Message panel = panel();
        assertThat(privateAnswer(dan.click(panel, "Download results")).text()).contains("nothing to export");
        resigned("c3X d3X");
        general.deny(Permission.MESSAGE_ATTACH_FILES);
        assertRefused(dan.click(panel, "Download results"), "Attach Files");
        general.allow(Permission.MESSAGE_ATTACH_FILES);

        assertThat(privateAnswer(dan.click(panel, "Download results")).files()).hasSize(1);
        assertThat(privateAnswer(dan.click(panel, "Download results")).text()).contains("just been exported");
        pass(Duration.ofMinutes(10));
        assertThat(privateAnswer(dan.click(panel, "Download results")).files()).hasSize(1);
    }

    @Test
    void onlyAManagerExports() {
        resigned("c3X d3X");
        Message own = ann.in(general).command("help").message();

        for (String action : List.of("open", "results", "page:1")) {
            assertRefused(ann.clickId(own, "1:export:" + action), "Manage Server");
        }
    }

    @Test
    void aTournamentGameOnPrivateBoardsIsPublicInItsTournamentsChannel() {
        Message board = startTournament(club.channel("events").closeTo(discord.user("eve")));
        Message watch = dan.in(general).command("watch").message();
        assertThat(watch.text()).contains("🏆 **\\@Café cup**");
        assertThat(discord.user("eve").in(general).command("watch").text()).contains("No live games");

        press(dan, watch, "Watch 1");
        move(ann, board, "c3X");
        pass(Duration.ofSeconds(1));
        assertThat(position(watch).stones()).isEqualTo(1);
        resign(ann, board);
        pass(Duration.ofSeconds(8));

        assertThat(watch.text()).contains("Game 2 · **bob**");
        assertThat(dan.in(general).command("history", "player", ann).message().labels())
                .containsExactly("Review 1");
        assertThat(review(dan, general, "game", 1).text()).contains("Review of game 1");
        assertThat(review(discord.user("eve"), general, "game", 1).text()).contains("can’t see");
    }

    @Test
    void aTournamentsTableHasARowForEachPlayer() {
        cat.displayName("-");
        resign(ann, startTournament(general));
        resign(ann, general.awaitMessage(message -> message.isPrivateTo(ann) && message.hasButton("⋯")));
        Message panel = panel();

        Message table = privateAnswer(dan.choose(panel, "@Café cup"));

        assertThat(table.files().get(0).name()).isEqualTo("tournament-1.csv");
        assertThat(lines(table))
                .containsExactly(
                        "\uFEFFplace,player,points,wins,draws,losses,byes,buchholz,sonneborn_berger,seed,status",
                        "1,bob,1.0,1,0,0,0,1.0,1.0,2,in",
                        "2,ann,1.0,0,0,1,1,1.0,0.0,1,in",
                        "3,\"'-\",1.0,0,0,0,1,0.5,0.5,3,in");
        assertThat(lines(privateAnswer(dan.click(panel, "Download results"))).get(1))
                .contains(",tournament,\"'@Café cup\",");

        Channel abroad = discord.server("Other").manager(dan).channel("chat");
        Message foreign = dan.in(abroad).command("help").message();
        assertThat(privateAnswer(dan.startChooseId(foreign, "1:export:pick", "1:export:table:1")
                                .await())
                        .text())
                .contains("no such tournament");
    }

    /** Gives the board of ann, who is Order against bob. */
    private Message startTournament(Channel channel) {
        club.manager(dan);
        Message card = dan.in(channel)
                .command("tournament create", "name", "@Café cup")
                .message();
        List.of(ann, bob, cat).forEach(player -> press(player, card, "Join"));
        press(dan, card, "Start");
        Message round = channel.awaitMessage(message -> !message.isPrivate() && message.hasButton("Play"));
        press(bob, round, "Play");
        press(ann, round, "Play");
        return channel.awaitMessage(message -> message.isPrivateTo(ann) && message.hasButton("⋯"));
    }

    private Message panel() {
        club.manager(dan);
        Message admin = dan.in(general).command("admin").message();
        press(dan, admin, "Events");
        return privateAnswer(dan.click(admin, "Export"));
    }

    private static List<String> lines(Message file) {
        return List.of(new String(file.files().get(0).bytes(), UTF_8)
                .replaceAll("\"\\d{4}-\\d\\d-\\d\\d \\d\\d:\\d\\d:\\d\\d\"", "TIME")
                .split("\r\n"));
    }
}
