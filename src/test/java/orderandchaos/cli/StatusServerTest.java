package orderandchaos.cli;

import static orderandchaos.cli.Loopback.ask;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.net.http.HttpResponse;
import orderandchaos.app.StatusServer;
import orderandchaos.app.StatusServer.Health;
import orderandchaos.app.settings.HttpSettings;
import orderandchaos.cli.shell.CommandException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StatusServerTest {
    private static final HttpSettings ANY_PORT = new HttpSettings("127.0.0.1", 0);

    @ParameterizedTest
    @CsvSource({"up, up, 200", "down, up, 503", "up, down, 503"})
    void healthNeedsBothTheGatewayAndTheDatabase(String gateway, String database, int status) throws Exception {
        Health health = new Health(gateway.equals("up"), database.equals("up"));
        try (StatusServer server = BotCommand.listen(ANY_PORT, () -> health)) {
            HttpResponse<String> answer = ask("GET", server.port(), "/healthz");
            assertThat(answer.statusCode()).isEqualTo(status);
            assertThat(answer.body().lines()).containsExactly("gateway " + gateway, "database " + database);
            assertThat(ask("HEAD", server.port(), "/healthz").statusCode()).isEqualTo(status);
        }
    }

    @Test
    void servesTheBotsMetersBesideTheJvms() throws Exception {
        try (StatusServer server = BotCommand.listen(ANY_PORT, () -> Health.DOWN)) {
            server.meters().counter("moves").increment(3);
            assertThat(ask("GET", server.port(), "/metrics").body())
                    .contains("moves_total 3.0", "jvm_memory_used_bytes");
            assertThat(ask("GET", server.port(), "/metrics/more").statusCode()).isEqualTo(404);
        }
    }

    @Test
    void aTakenPortIsAnExpectedFailure() {
        try (StatusServer first = BotCommand.listen(ANY_PORT, () -> Health.DOWN)) {
            assertThatThrownBy(() -> BotCommand.listen(new HttpSettings("127.0.0.1", first.port()), () -> Health.DOWN))
                    .isInstanceOf(CommandException.class)
                    .hasMessageContainingAll("port " + first.port(), "http-port");
        }
    }
}
