package ironjar.rt.kotlin;

import ironjar.rt.boot.Reflection;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.time.Duration;
import kotlin.time.DurationKt;
import kotlin.time.DurationUnit;

/** Kotlin's {@code Duration}, which is a {@code long} in a signature. It is public for exported classes. */
public final class Durations {
    /** Java cannot spell these names. */
    private static final MethodHandle SECONDS = part("getInWholeSeconds-impl", long.class);

    private static final MethodHandle NANOS = part("getNanosecondsComponent-impl", int.class);

    /** Up to here, a {@code long} can count nanoseconds. */
    private static final long MOST_PRECISE_SECONDS = 9_000_000_000L;

    private Durations() {}

    private static MethodHandle part(String name, Class<?> result) {
        try {
            MethodType type = MethodType.methodType(result, long.class);
            return MethodHandles.publicLookup().findStatic(kotlin.time.Duration.class, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Kotlin's Duration is not as expected", e);
        }
    }

    /**
     * Converts as Kotlin's {@code toJavaDuration} does.
     *
     * @param bits Kotlin's form
     * @return Java's {@code Duration}
     */
    public static Object toJava(long bits) {
        try {
            return Duration.ofSeconds((long) SECONDS.invokeExact(bits), (int) NANOS.invokeExact(bits));
        } catch (Throwable thrown) {
            throw Reflection.rethrow(thrown);
        }
    }

    /**
     * Converts exactly, or refuses.
     *
     * @param object Java's {@code Duration}
     * @return Kotlin's form
     */
    public static long toKotlin(Object object) {
        Duration duration = (Duration) object;
        long seconds = duration.getSeconds();
        long bits;
        if (-MOST_PRECISE_SECONDS < seconds && seconds < MOST_PRECISE_SECONDS) {
            bits = DurationKt.toDuration(duration.toNanos(), DurationUnit.NANOSECONDS);
        } else if (duration.getNano() == 0 || Math.abs(seconds / 2) > Long.MAX_VALUE / 4000) {
            bits = DurationKt.toDuration(seconds, DurationUnit.SECONDS);
        } else {
            bits = DurationKt.toDuration(duration.toMillis(), DurationUnit.MILLISECONDS);
        }
        if (!toJava(bits).equals(duration)) {
            throw new IllegalArgumentException("Kotlin's Duration cannot hold " + duration);
        }
        return bits;
    }
}
