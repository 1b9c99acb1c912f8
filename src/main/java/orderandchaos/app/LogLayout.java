package orderandchaos.app;

import ch.qos.logback.classic.PatternLayout;
import ch.qos.logback.classic.spi.ILoggingEvent;
import orderandchaos.app.settings.Token;

/** Hides tokens in all that is logged, stack traces included: libraries quote whole payloads and addresses. */
public final class LogLayout extends PatternLayout {
    @Override
    public String doLayout(ILoggingEvent event) {
        return Token.hideIn(super.doLayout(event));
    }
}
