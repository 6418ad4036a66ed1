package ironjar.rt.time;

import java.time.Instant;

/** The clocks behind {@code Instant} and {@code SystemTime}. */
final class Clock {
    private Clock() {}

    static long monotonicNanos() {
        return System.nanoTime();
    }

    /** As precise as the JDK is, and good until the year 2262. */
    static long epochNanos() {
        try {
            Instant now = Instant.now();
            return now.getEpochSecond() * 1_000_000_000L + now.getNano();
        } catch (OutOfMemoryError noRoom) {
            return System.currentTimeMillis() * 1_000_000;
        }
    }
}
