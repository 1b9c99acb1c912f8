package orderandchaos.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.joran.JoranConfigurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.classic.spi.LoggingEvent;
import ch.qos.logback.core.OutputStreamAppender;
import ch.qos.logback.core.joran.spi.JoranException;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LogLayoutTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "{\"id\":\"7\",\"token\":\"s3cret\",\"type\":3}",
                "{\n  \"token\" : \"s3cret\"\n}",
                "{\\\"token\\\":\\\"s3cret\\\"}",
                "{id=7, token=s3cret, type=3}",
                "POST https://discord.com/api/v10/interactions/7/s3cret/callback",
                "PATCH/webhooks/7/s3cret/messages/@original",
                "bucket abc:webhook_id=7:webhook_token=s3cret",
                "on its own: aW50ZXJhY3Rpb246s3cret",
                "Bot aaaaaaaaaaaaaaaaaaaaaaaa.middle.s3crets3crets3crets3crets3cret"
            })
    void theShippedLogHidesTokensInMessagesAndStackTraces(String text) throws JoranException {
        LoggerContext context = new LoggerContext();
        JoranConfigurator configurator = new JoranConfigurator();
        configurator.setContext(context);
        configurator.doConfigure("src/main/resources/logback.xml");
        Logger root = context.getLogger(Logger.ROOT_LOGGER_NAME);
        ILoggingEvent event = new LoggingEvent(
                "", root, Level.WARN, "{}", new IllegalStateException(new IOException(text)), new Object[] {text});

        byte[] line = ((OutputStreamAppender<ILoggingEvent>) root.getAppender("stderr"))
                .getEncoder()
                .encode(event);

        assertThat(new String(line, UTF_8))
                .contains("WARN", "(a token)", "Caused by: java.io.IOException")
                .doesNotContain("s3cret");
    }
}
