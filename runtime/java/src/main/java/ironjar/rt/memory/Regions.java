package ironjar.rt.memory;

import java.util.Arrays;

/**
 * The large pieces that the {@code unsafe} and {@code internal} memories take from malloc. glibc maps one of
 * this size by itself and unmaps it when it is freed, where smaller ones would stay in its heaps.
 */
final class Regions {
    static final long LEAST_SIZE = (32 << 20) + Pages.SIZE;

    /** The first holds the statics, and so is never freed. */
    private static final long FIRST_SIZE = 8 << 20;

    private static long[] starts = new long[8];
    private static long[] sizes = new long[8];
    private static int count;

    static {
        if (Regions.class.getClassLoader() != ClassLoader.getSystemClassLoader()) {
            Reclaimer.watchLoader();
        }
    }

    private Regions() {}

    /** Gives one of at least this size, or null. */
    static synchronized Extent take(long size) {
        if (count == starts.length) {
            sizes = Arrays.copyOf(sizes, 2 * count);
            starts = Arrays.copyOf(starts, 2 * count);
        }
        Extent region = new Extent(0, Math.max(size, count == 0 ? FIRST_SIZE : LEAST_SIZE));
        try {
            region.start = Access.allocateMemory.allocateMemory(region.size);
        } catch (OutOfMemoryError refused) {
            return null;
        }
        sizes[count] = region.size;
        starts[count++] = region.start;
        return region;
    }

    /** May move the region, which malloc does without copying. Leaves it as it was if it fails. */
    static synchronized boolean resize(Extent region, long size) {
        int index = indexOf(region);
        try {
            region.start = starts[index] = Access.reallocateMemory.reallocateMemory(region.start, size);
        } catch (OutOfMemoryError refused) {
            return false;
        }
        region.size = sizes[index] = size;
        return true;
    }

    static synchronized void give(Extent region) {
        int index = indexOf(region);
        starts[index] = starts[--count];
        sizes[index] = sizes[count];
        Access.freeMemory.freeMemory(region.start);
    }

    static synchronized boolean contain(long address, int length) {
        for (int i = 0; i < count; i++) {
            if (address >= starts[i] && address <= starts[i] + sizes[i] - length) {
                return true;
            }
        }
        return false;
    }

    /** For when nothing can run Rust any more. */
    static synchronized void giveAll() {
        while (count > 0) {
            Access.freeMemory.freeMemory(starts[--count]);
        }
    }

    private static int indexOf(Extent region) {
        int index = count - 1;
        while (starts[index] != region.start) {
            index--;
        }
        return index;
    }
}
