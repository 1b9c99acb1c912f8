package orderandchaos.discord.interaction;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.time.Clock;
import java.util.List;
import net.dv8tion.jda.api.interactions.commands.build.CommandData;
import net.dv8tion.jda.api.interactions.commands.build.Commands;
import net.dv8tion.jda.api.interactions.commands.build.SubcommandData;
import orderandchaos.discord.gateway.DiscordClock;
import orderandchaos.discord.gateway.DiscordSettings;
import orderandchaos.discord.gateway.Gateway;
import orderandchaos.discord.text.CommandMentions;
import orderandchaos.standin.Discord;
import org.junit.jupiter.api.Test;

class RegistrationTest {
    @Test
    void aMentionHasDiscordsIdWhetherOrNotTheSetHadToBeSent() {
        List<CommandData> commands =
                List.of(Commands.slash("cup", "A cup").addSubcommands(new SubcommandData("show", "Shows it")));
        try (Discord discord = Discord.start();
                Gateway gateway = new Gateway(
                        new DiscordSettings(discord.token(), URI.create(discord.apiUrl()), 0),
                        new DiscordClock(Clock.systemUTC()))) {
            gateway.logIn(event -> {});
            for (int start = 0; start < 2; start++) {
                Registration registration = new Registration(gateway, commands, Clock.systemUTC());
                CommandMentions.note("cup", "0");

                registration.ensure().join();

                String id = discord.application().command("cup").get("id").asText();
                assertThat(CommandMentions.in("Use `/cup show`, not `/mug`."))
                        .isEqualTo("Use </cup show:" + id + ">, not `/mug`.");
            }
            discord.awaitReady();
        }
    }
}
