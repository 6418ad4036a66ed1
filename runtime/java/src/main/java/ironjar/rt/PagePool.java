package ironjar.rt;

/**
 * Aligned pages, cut from segments of 64. Each instance is one segment.
 *
 * <p>A stack overflow can strike at any call, so shared state changes only between calls.
 */
final class PagePool {
    private static final long SEGMENT_SIZE = (long) Long.SIZE * Pages.SIZE;
    private static final long ALL_FREE = -1;

    /** So that a heap which swells and shrinks does not fault its pages in every time. */
    private static final int EMPTY_SEGMENTS_KEPT = 16;

    /** Sorted by address. */
    private static PagePool[] segments = new PagePool[0];

    /** The list of segments that have a free page. */
    private static PagePool firstOpen;

    private static int emptySegments;

    private final long block;
    private final long start;
    private long freePages = ALL_FREE;
    private PagePool previousOpen;
    private PagePool nextOpen;

    private PagePool(long block) {
        this.block = block;
        start = block + Pages.SIZE - 1 & -Pages.SIZE;
    }

    /** Runs the static initialiser. */
    static void initialise() {}

    /** Gives 0 when out of memory. */
    static synchronized long take() {
        if (firstOpen == null && !addSegment()) {
            return 0;
        }
        PagePool segment = firstOpen;
        int page = Long.numberOfTrailingZeros(segment.freePages);
        long rest = segment.freePages & ~(1L << page);
        if (rest == 0) {
            segment.close();
        }
        if (segment.freePages == ALL_FREE) {
            emptySegments--;
        }
        segment.freePages = rest;
        return segment.start + (long) page * Pages.SIZE;
    }

    static synchronized void give(long page) {
        int index = segmentsUpTo(page) - 1;
        PagePool segment = segments[index];
        if (segment.freePages == 0) {
            segment.nextOpen = firstOpen;
            if (firstOpen != null) {
                firstOpen.previousOpen = segment;
            }
            firstOpen = segment;
        }
        segment.freePages |= 1L << (page - segment.start) / Pages.SIZE;
        if (segment.freePages == ALL_FREE && ++emptySegments > EMPTY_SEGMENTS_KEPT) {
            removeSegment(index);
        }
    }

    private static boolean addSegment() {
        long block = Blocks.allocate(SEGMENT_SIZE + Pages.SIZE);
        if (block == 0) {
            return false;
        }
        PagePool segment = new PagePool(block);
        int index = segmentsUpTo(segment.start);
        PagePool[] more = new PagePool[segments.length + 1];
        System.arraycopy(segments, 0, more, 0, index);
        System.arraycopy(segments, index, more, index + 1, segments.length - index);
        more[index] = segment;
        segments = more;
        firstOpen = segment;
        emptySegments++;
        return true;
    }

    private static void removeSegment(int index) {
        PagePool segment = segments[index];
        PagePool[] fewer = new PagePool[segments.length - 1];
        System.arraycopy(segments, 0, fewer, 0, index);
        System.arraycopy(segments, index + 1, fewer, index, fewer.length - index);
        segment.close();
        segments = fewer;
        emptySegments--;
        Blocks.free(segment.block);
    }

    /** How many segments start at this address or below. */
    private static int segmentsUpTo(long address) {
        int low = 0;
        int high = segments.length;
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
