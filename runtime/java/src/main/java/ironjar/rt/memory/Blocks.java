package ironjar.rt.memory;

import ironjar.rt.faults.Reserve;
import java.util.Arrays;

/**
 * Blocks of any size, aligned to 16 bytes. An address of 0 means failure. Each block's extent has a slot in a
 * ledger, whose index is stored in front of the block.
 *
 * <p>A stack overflow can strike at any call, so shared state changes only between calls.
 */
public final class Blocks {
    private static final int HEADER = 16;

    /** From here on, faulting in only the pages that get used is likely to beat filling them all. */
    private static final long ZERO_BY_DISCARDING = 16 << 20;

    private static Extent[] ledger = new Extent[16];
    private static int[] freeSlots = new int[16];
    private static int freeSlotCount;
    private static int slotsEverUsed;

    private Blocks() {}

    public static long allocate(long size) {
        for (int attempt = 0; ; attempt++) {
            try {
                return tryAllocate(withHeader(size));
            } catch (OutOfMemoryError noHeap) {
                if (!Reserve.pauseForHeap(attempt)) {
                    return 0;
                }
            }
        }
    }

    public static synchronized void free(long address) {
        int slot = slotOf(address);
        Extent extent = ledger[slot];
        ledger[slot] = null;
        freeSlots[freeSlotCount++] = slot;
        Extents.give(extent);
    }

    static long reallocate(long address, long oldSize, long newSize) {
        long moved = resize(address, withHeader(newSize));
        if (moved == 0 && (moved = allocate(newSize)) != 0) {
            Memory.copy(moved, address, Math.min(oldSize, newSize));
            free(address);
        }
        return moved;
    }

    public static void zero(long address, long length) {
        if (Access.MAPPED && length >= ZERO_BY_DISCARDING) {
            Mapping.zero(address, length);
        } else {
            Memory.fill(address, 0, length);
        }
    }

    private static synchronized long tryAllocate(long size) {
        if (freeSlotCount == 0 && slotsEverUsed == ledger.length) {
            freeSlots = new int[2 * slotsEverUsed];
            ledger = Arrays.copyOf(ledger, 2 * slotsEverUsed);
        }
        Extent extent = Extents.take(size);
        if (extent == null) {
            return 0;
        }
        int slot = freeSlotCount > 0 ? freeSlots[--freeSlotCount] : slotsEverUsed++;
        ledger[slot] = extent;
        Access.putInt.putInt(extent.start, slot);
        return extent.start + HEADER;
    }

    private static synchronized long resize(long address, long size) {
        Extent extent = ledger[slotOf(address)];
        try {
            return Extents.resize(extent, size) ? extent.start + HEADER : 0;
        } catch (OutOfMemoryError noHeap) {
            return 0;
        }
    }

    private static long withHeader(long size) {
        return size + HEADER + 15 & -16;
    }

    private static int slotOf(long address) {
        return Access.getInt.getInt(address - HEADER);
    }
}
