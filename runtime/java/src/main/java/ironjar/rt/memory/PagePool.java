package ironjar.rt.memory;

import ironjar.rt.faults.Reserve;
import java.util.Arrays;

/**
 * Aligned pages, cut from segments of 64. Each instance is one segment.
 *
 * <p>A stack overflow can strike at any call, so shared state changes only between calls.
 */
public final class PagePool {
    private static final long SEGMENT_SIZE = (long) Long.SIZE * Pages.SIZE;
    private static final long ALL_FREE = -1;

    /** A new segment needs some of Java's heap, and a call that is refused one must still start its panic. */
    private static final int KEPT_FOR_UNWINDING = 8;

    /** Sorted by address. */
    private static PagePool[] segments = new PagePool[8];

    private static int count;

    /** The list of segments that have a free page. */
    private static PagePool firstOpen;

    private static int freeCount;

    private long block;
    private long start;
    private long freePages = ALL_FREE;
    private PagePool previousOpen;
    private PagePool nextOpen;

    private PagePool() {}

    /** Runs the static initialiser. */
    public static void initialise() {}

    /** Gives 0 when out of memory. */
    public static synchronized long take(boolean mayUseKept) {
        if (freeCount <= (mayUseKept ? 0 : KEPT_FOR_UNWINDING) && !addSegment()) {
            return 0;
        }
        PagePool segment = firstOpen;
        int page = Long.numberOfTrailingZeros(segment.freePages);
        long rest = segment.freePages & ~(1L << page);
        if (rest == 0) {
            segment.close();
        }
        segment.freePages = rest;
        freeCount--;
        return segment.start + (long) page * Pages.SIZE;
    }

    /** Whether there are pages beyond the kept ones. A recursion asks where it can unwind, as no new frame can. */
    public static boolean findRoom() {
        if (freeCount > KEPT_FOR_UNWINDING) {
            return true;
        }
        synchronized (PagePool.class) {
            return freeCount > KEPT_FOR_UNWINDING || addSegment();
        }
    }

    public static synchronized void give(long page) {
        int index = segmentsUpTo(page) - 1;
        PagePool segment = segments[index];
        if (segment.freePages == 0) {
            segment.open();
        }
        freeCount++;
        segment.freePages |= 1L << (page - segment.start) / Pages.SIZE;
        if (segment.freePages == ALL_FREE) {
            removeSegment(index);
        }
    }

    private static boolean addSegment() {
        PagePool segment = newSegment();
        if (segment == null || (segment.block = Blocks.allocate(SEGMENT_SIZE + Pages.SIZE)) == 0) {
            return false;
        }
        segment.start = segment.block + Pages.SIZE - 1 & -Pages.SIZE;
        int index = segmentsUpTo(segment.start);
        System.arraycopy(segments, index, segments, index + 1, count - index);
        segments[index] = segment;
        count++;
        segment.open();
        freeCount += Long.SIZE;
        return true;
    }

    /** Also makes room for it in the list. Gives null if Java's heap stays full. */
    private static PagePool newSegment() {
        for (int attempt = 0; ; attempt++) {
            try {
                segments = count < segments.length ? segments : Arrays.copyOf(segments, 2 * count);
                return new PagePool();
            } catch (OutOfMemoryError noHeap) {
                if (!Reserve.pauseForHeap(attempt)) {
                    return null;
                }
            }
        }
    }

    private static void removeSegment(int index) {
        PagePool segment = segments[index];
        segment.close();
        freeCount -= Long.SIZE;
        System.arraycopy(segments, index + 1, segments, index, count - 1 - index);
        segments[--count] = null;
        Blocks.free(segment.block);
    }

    /** How many segments start at this address or below. */
    private static int segmentsUpTo(long address) {
        int low = 0;
        int high = count;
        while (low < high) {
            int middle = low + high >>> 1;
            if (segments[middle].start <= address) {
                low = middle + 1;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private void open() {
        nextOpen = firstOpen;
        if (firstOpen != null) {
            firstOpen.previousOpen = this;
        }
        firstOpen = this;
    }

    private void close() {
        if (previousOpen == null) {
            firstOpen = nextOpen;
        } else {
            previousOpen.nextOpen = nextOpen;
        }
        if (nextOpen != null) {
            nextOpen.previousOpen = previousOpen;
        }
        previousOpen = null;
        nextOpen = null;
    }
}
