package ironjar.rt;

/**
 * Shares out the {@link Mapping} in constant time. Free extents are merged with their neighbours
 * and kept in bins, 16 for each power of two, with a bitmap of the bins that are not empty.
 *
 * <p>A stack overflow can strike at any call. So each step at the end of this class changes state
 * only after its last call, and between steps an extent is at worst in use by nobody.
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
        link(new Extent(Pages.SIZE, Mapping.SIZE - Pages.SIZE));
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
        unlink(extent);
        trim(extent, size);
        retained = Math.max(retained - size, 0);
        return extent;
    }

    static void give(Extent extent) {
        retainOrDiscard(extent.start, extent.size);
        synchronized (Extents.class) {
            mergeAndLink(extent);
        }
    }

    /** Resizes in place, if there is room. */
    static boolean resize(Extent extent, long size) {
        if (size < extent.size) {
            retainOrDiscard(extent.start + size, extent.size - size);
        }
        synchronized (Extents.class) {
            long growth = size - extent.size;
            if (growth > 0) {
                if (!isFree(extent.above) || extent.above.size < growth) {
                    return false;
                }
                unlink(extent.above);
                absorbAbove(extent);
                retained = Math.max(retained - growth, 0);
            }
            trim(extent, size);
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

    private static void trim(Extent extent, long size) {
        if (extent.size > size) {
            mergeAndLink(split(extent, size));
        }
    }

    private static void mergeAndLink(Extent extent) {
        if (isFree(extent.above)) {
            unlink(extent.above);
            absorbAbove(extent);
        }
        Extent merged = extent;
        if (isFree(extent.below)) {
            merged = extent.below;
            unlink(merged);
            absorbAbove(merged);
        }
        link(merged);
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

    private static Extent split(Extent extent, long size) {
        Extent rest = new Extent(extent.start + size, extent.size - size);
        rest.below = extent;
        rest.above = extent.above;
        if (rest.above != null) {
            rest.above.below = rest;
        }
        extent.above = rest;
        extent.size = size;
        return rest;
    }

    private static void absorbAbove(Extent extent) {
        extent.size += extent.above.size;
        extent.above = extent.above.above;
        if (extent.above != null) {
            extent.above.below = extent;
        }
    }

    private static void link(Extent extent) {
        int bin = binOf(extent.size);
        extent.bin = bin;
        extent.next = FREE[bin];
        if (extent.next != null) {
            extent.next.previous = extent;
        }
        FREE[bin] = extent;
        OCCUPIED[bin / Long.SIZE] |= 1L << bin;
    }

    private static void unlink(Extent extent) {
        int bin = extent.bin;
        if (extent.previous == null) {
            FREE[bin] = extent.next;
        } else {
            extent.previous.next = extent.next;
        }
        if (extent.next != null) {
            extent.next.previous = extent.previous;
        }
        if (FREE[bin] == null) {
            OCCUPIED[bin / Long.SIZE] &= ~(1L << bin);
        }
        extent.bin = Extent.IN_USE;
        extent.previous = null;
        extent.next = null;
    }
}
