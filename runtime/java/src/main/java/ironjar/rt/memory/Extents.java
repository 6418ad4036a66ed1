package ironjar.rt.memory;

import ironjar.rt.boot.Launcher;

/**
 * Shares out the {@link Mapping} or the {@link Regions} in constant time. Free extents are merged with their
 * neighbours and kept in bins, 16 for each power of two, with a bitmap of the bins that are not empty.
 *
 * <p>The lock of {@link Blocks} guards it. A stack overflow can strike at any call, and one extent can be
 * nearly all the memory. So each operation is one step, {@link #divide}, which changes nothing before
 * its last call.
 */
final class Extents {
    private static final int BIN_BITS = 4;
    private static final int BINS = Long.SIZE << BIN_BITS;

    /** Freed memory keeps its pages up to this total, so that a loop does not fault them in anew. */
    private static final long RETAINED_LIMIT = Launcher.isProgram() ? 160 << 20 : 64 << 20;

    private static final Extent[] FREE = new Extent[BINS];
    private static final long[] OCCUPIED = new long[BINS / Long.SIZE];

    /** For the mapping, the resident bytes of free extents; else the size of the regions that are all free. */
    private static long retained;

    /** How much of that could not be discarded when it was due. */
    private static long postponed;

    static {
        if (Access.MAPPED) {
            // The first page stays out, so that no address is null or a dangling pointer's.
            Extent all = new Extent(Pages.SIZE, Mapping.SIZE - Pages.SIZE);
            divide(all, all, 0, 0);
        }
    }

    private Extents() {}

    /** Gives null if nothing fits. Sizes are multiples of 16, and not 0. */
    static Extent take(long size) {
        int bin = firstOccupied(binOf(size));
        if (bin < BINS && FREE[bin].size < size) {
            bin = firstOccupied(bin + 1);
        }
        Extent extent = bin < BINS ? FREE[bin] : Access.MAPPED ? null : Regions.take(size);
        if (extent != null) {
            long reused = bin < BINS && extent.isWholeRegion() ? extent.size : 0;
            divide(extent, extent, size, -size);
            retained -= reused;
        }
        return extent;
    }

    static void give(Extent extent) {
        Extent merged = isFree(extent.below) ? extent.below : extent;
        divide(merged, isFree(extent.above) ? extent.above : extent, 0, extent.size);
        if (merged.isWholeRegion()) {
            if (retained + merged.size <= RETAINED_LIMIT) {
                retained += merged.size;
            } else {
                divide(merged, merged, merged.size, 0);
                Regions.give(merged);
            }
        }
        discardIfDue();
    }

    /** Resizes without copying, if that can be done. Only a whole region may move. */
    static boolean resize(Extent extent, long size) {
        // A region that was made for one block stays whole, so that it goes with that block.
        if (extent.isWholeRegion() && extent.size >= Regions.LEAST_SIZE) {
            return size >= Regions.LEAST_SIZE && !Access.ANDROID && Regions.resize(extent, size);
        }
        Extent last = isFree(extent.above) ? extent.above : extent;
        if (extent.start + size > last.start + last.size) {
            return false;
        }
        divide(extent, last, size, extent.size - size);
        discardIfDue();
        return true;
    }

    private static void discardIfDue() {
        postponed = Math.min(postponed, retained);
        if (Access.MAPPED && retained > RETAINED_LIMIT + postponed) {
            postponed = 0;
            for (Extent first : FREE) {
                for (Extent free = first; free != null; free = free.next) {
                    if (free.resident > 0) {
                        if (!Mapping.tryToDiscard(free.start, free.size)) {
                            // Java's heap is full, and each try costs a collection. Later frees will do it.
                            postponed = retained;
                            return;
                        }
                        retained -= free.resident;
                        free.resident = 0;
                    }
                }
            }
        }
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

    /**
     * Turns a run of neighbours into {@code first}, in use with this size unless it is 0, and a free rest.
     *
     * @param freed by how many bytes the use of the run falls
     */
    private static void divide(Extent first, Extent last, long usedSize, long freed) {
        if (Access.MAPPED) {
            MappedAccess.admit(first.start + usedSize);
        }
        long restSize = last.start + last.size - first.start - usedSize;
        Extent rest = restSize == 0 ? null : usedSize == 0 ? first : new Extent(first.start + usedSize, restSize);
        int restBin = rest == null ? Extent.IN_USE : binOf(restSize);

        Extent above = last.above;
        long resident = 0;
        for (Extent old = first; old != above; old = old.above) {
            if (old.bin == Extent.IN_USE) {
                continue;
            }
            resident += old.resident;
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

        long restResident = !Access.MAPPED || rest == null || resident + freed < 0 ? 0 : resident + freed;
        retained += restResident - resident;
        if (rest != null) {
            rest.resident = restResident;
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
