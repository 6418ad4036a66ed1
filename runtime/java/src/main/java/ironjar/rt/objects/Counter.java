package ironjar.rt.objects;

import java.util.concurrent.atomic.AtomicLongArray;

/** A count that many threads change. Unlike a LongAdder it never allocates, so a full heap cannot make it fail. */
final class Counter {
    private static final int PARTS = 16;

    /** Keeps two parts out of one cache line. */
    private static final int SPACING = 8;

    private final AtomicLongArray parts = new AtomicLongArray(PARTS * SPACING);

    void add(long change) {
        parts.addAndGet(((int) Thread.currentThread().getId() & PARTS - 1) * SPACING, change);
    }

    long sum() {
        long sum = 0;
        for (int part = 0; part < PARTS; part++) {
            sum += parts.get(part * SPACING);
        }
        return sum;
    }
}
