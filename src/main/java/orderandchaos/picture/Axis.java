package orderandchaos.picture;

import java.util.List;
import java.util.stream.LongStream;

/** A range of numbers with a tick at every multiple of a round step. */
record Axis(long low, long high, long step) {
    private static final int MOST_STEPS = 5;

    /** The range from one tick to another that holds both numbers. */
    static Axis covering(double low, double high) {
        long step = roundStep(high - low);
        return new Axis((long) Math.floor(low / step) * step, (long) Math.ceil(high / step) * step, step);
    }

    static Axis exactly(long low, long high) {
        return new Axis(low, high, roundStep((double) (high - low)));
    }

    List<Long> ticks() {
        long first = -Math.floorDiv(-low, step) * step;
        return LongStream.iterate(first, tick -> tick <= high, tick -> tick + step)
                .boxed()
                .toList();
    }

    /** Where a value falls when the range is laid from one pixel to another; midway if it is a single number. */
    double place(double value, double from, double to) {
        return from + (to - from) * (low == high ? 0.5 : (value - low) / (high - low));
    }

    /** The least of 1, 2, 5, 10, 20 and so on that crosses the span in few steps. */
    private static long roundStep(double span) {
        for (long power = 1; ; power *= 10) {
            for (long step : new long[] {power, 2 * power, 5 * power}) {
                if (span / step <= MOST_STEPS) {
                    return step;
                }
            }
        }
    }
}
