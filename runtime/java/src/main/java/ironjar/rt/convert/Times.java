package ironjar.rt.convert;

import java.time.Duration;
import java.time.Instant;

/** Checks and converts Rust's {@code Duration} and {@code SystemTime}. */
final class Times {
    private Times() {}

    static long durationSeconds(Object object) {
        Duration duration = (Duration) Values.nonNull(object, "a Duration");
        if (duration.isNegative()) {
            throw new IllegalArgumentException(duration + " is negative, which a Rust Duration cannot be");
        }
        return duration.getSeconds();
    }

    static int durationNanos(Object duration) {
        return ((Duration) duration).getNano();
    }

    static Object duration(long seconds, int nanos) {
        if (seconds < 0) {
            throw new IllegalArgumentException(
                    Long.toUnsignedString(seconds) + " seconds are too many for a java.time.Duration");
        }
        return Duration.ofSeconds(seconds, nanos);
    }

    static long instantSeconds(Object instant) {
        return ((Instant) Values.nonNull(instant, "an Instant")).getEpochSecond();
    }

    static int instantNanos(Object instant) {
        return ((Instant) instant).getNano();
    }

    static Object instant(long seconds, int nanos) {
        return Instant.ofEpochSecond(seconds, nanos);
    }
}
