package ironjar.rt;

/**
 * Shares out the {@link Mapping} in constant time. Free extents are merged with their neighbours
 * and kept in bins, 16 for each power of two, with a bitmap of the bins that are not empty.
 *
 * <p>A stack overflow can strike at any call, and one extent can be nearly all the memory. So each
 * operation is one step, {@link #divide}, which changes nothing before its last call.
 */
final class Extents {
    private static final int BIN_BITS = 4;
    private static final int BINS = Long.SIZE << BIN_BITS;

    /** Freed memory keeps its pages up to this total, so that a loop does not fault them in anew. */
    private static final long RETAINED_LIMIT = 64 << 20;

    private static final long WORTH_DISCARDING = 4 * Pages.SIZE;

    private static final Extent[] FREE = new Extent[BINS];
    private static final long[] OCCUPIED = new long[BINS / Long.SIZE];

    /** An estimate of the free bytes that still have pages. */
    private static long retained;

    static {
        // The first page stays out, so that no address is null or a dangling pointer's.
        Extent all = new Extent(Pages.SIZE, Mapping.SIZE - Pages.SIZE);
        divide(all, all, 0);
    }

    private Extents() {}

    /** Gives null if nothing fits. Sizes are multiples of 16, and not 0. */
    static synchronized Extent take(long size) {
        int bin = firstOccupied(binOf(size));
        if (bin < BINS && FREE[bin].size < size) {
            bin = firstOccupied(bin + 1);
        }
        if (bin == BINS) {
            return null;
        }
        Extent extent = FREE[bin];
        divide(extent, extent, size);
        retained = Math.max(retained - size, 0);
        return extent;
    }

    static void give(Extent extent) {
        retainOrDiscard(extent.start, extent.size);
        synchronized (Extents.class) {
            divide(isFree(extent.below) ? extent.below : extent, isFree(extent.above) ? extent.above : extent, 0);
        }
    }

    /** Resizes in place, if there is room. */
    static boolean resize(Extent extent, long size) {
        if (size < extent.size) {
            retainOrDiscard(extent.start + size, extent.size - size);
        }
        synchronized (Extents.class) {
            Extent last = isFree(extent.above) ? extent.above : extent;
            if (extent.start + size > last.start + last.size) {
                return false;
            }
            retained = Math.max(retained - Math.max(size - extent.size, 0), 0);
            divide(extent, last, size);
            return true;
        }
    }

    private static void retainOrDiscard(long start, long size) {
        synchronized (Extents.class) {
            if (size < WORTH_DISCARDING || retained + size <= RETAINED_LIMIT) {
                retained += size;
                return;
            }
        }
        Mapping.discard(start, size);
    }

    private static boolean isFree(Extent extent) {
        return extent != null && extent.bin != Extent.IN_USE;
    }

    private static int binOf(long size) {
        int power = Long.SIZE - 1 - Long.numberOfLeadingZeros(size);
        return power << BIN_BITS | (int) (size >>> power - BIN_BITS) & (1 << BIN_BITS) - 1;
    }

    private static int firstOccupied(int from) {
        long mask = -1L << from;
        for (int word = from / Long.SIZE; word < OCCUPIED.length; word++, mask = -1) {
            if ((OCCUPIED[word] & mask) != 0) {
                return word * Long.SIZE + Long.numberOfTrailingZeros(OCCUPIED[word] & mask);
            }
        }
        return BINS;
    }

    /** Turns a run of neighbours into {@code first}, in use with this size unless it is 0, and a free rest. */
    private static void divide(Extent first, Extent last, long usedSize) {
        long restSize = last.start + last.size - first.start - usedSize;
        Extent rest = restSize == 0 ? null : usedSize == 0 ? first : new Extent(first.start + usedSize, restSize);
        int restBin = rest == null ? Extent.IN_USE : binOf(restSize);

        Extent above = last.above;
        for (Extent old = first; old != above; old = old.above) {
            if (old.bin == Extent.IN_USE) {
                continue;
            }
            if (old.next != null) {
                old.next.previous = old.previous;
            }
            if (old.previous != null) {
                old.previous.next = old.next;
            } else if ((FREE[old.bin] = old.next) == null) {
                OCCUPIED[old.bin / Long.SIZE] &= ~(1L << old.bin);
            }
        }
        first.bin = Extent.IN_USE;
        first.previous = null;
        first.next = null;
        first.size = usedSize;

        Extent top = rest == null ? first : rest;
        if (top != first) {
            first.above = top;
            top.below = first;
        }
        top.above = above;
        if (above != null) {
            above.below = top;
        }

        if (rest != null) {
            rest.size = restSize;
            rest.bin = restBin;
            rest.next = FREE[restBin];
            if (rest.next != null) {
                rest.next.previous = rest;
            }
            FREE[restBin] = rest;
            OCCUPIED[restBin / Long.SIZE] |= 1L << restBin;
        }
    }
}
