package orderandchaos.discord.interaction;

import io.micrometer.core.instrument.Counter;
import io.micrometer.core.instrument.MeterRegistry;
import java.util.HexFormat;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ThreadLocalRandom;
import orderandchaos.db.StorageUnavailableException;
import orderandchaos.discord.text.View;
import orderandchaos.discord.text.Wording;
import orderandchaos.discord.work.Futures;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Words whatever kept a call from its answer. A fault of the bot's own is logged and counted too. */
final class Faults {
    private static final Logger LOG = LoggerFactory.getLogger(Faults.class);

    private final Counter apologies;

    Faults(MeterRegistry meters) {
        apologies = Counter.builder("oac.faults")
                .description("Interactions answered with an apology")
                .register(meters);
    }

    View explain(Wording words, String what, Throwable failure) {
        Throwable cause = Futures.cause(failure);
        if (cause instanceof ComponentId.UnknownException) {
            return View.note(words.of("fault.unknown_control"));
        }
        if (cause instanceof StorageUnavailableException) {
            return View.note(words.of("fault.storage"));
        }
        if (cause instanceof CancellationException) {
            // A shutdown has cut a search short.
            return View.note(words.of("fault.restarting"));
        }
        apologies.increment();
        String reference =
                HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextInt());
        LOG.error("Fault {} in {}", reference, what, cause);
        return View.note(words.of("fault.apology", reference));
    }
}
