package orderandchaos.e2e;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import java.util.ArrayList;
import java.util.List;
import org.slf4j.LoggerFactory;

/** What one test's thread, and the threads that descend from it, have logged. Other tests run beside it. */
public final class TestLog extends AppenderBase<ILoggingEvent> implements AutoCloseable {
    private static final InheritableThreadLocal<TestLog> OWNER = new InheritableThreadLocal<>();
    private static final Logger ROOT = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);

    private final List<ILoggingEvent> events = new ArrayList<>();

    public TestLog() {
        OWNER.set(this);
        start();
        ROOT.addAppender(this);
    }

    /** The messages logged at this level since the last call. */
    public synchronized List<String> take(Level level) {
        List<ILoggingEvent> taken =
                events.stream().filter(event -> event.getLevel().equals(level)).toList();
        events.removeAll(taken);
        return taken.stream().map(ILoggingEvent::getFormattedMessage).toList();
    }

    @Override
    protected void append(ILoggingEvent event) {
        if (equals(OWNER.get())) {
            events.add(event);
        }
    }

    @Override
    public void close() {
        ROOT.detachAppender(this);
        OWNER.remove();
    }
}
