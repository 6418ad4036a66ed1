package ironjar.rt;

import java.util.Arrays;

/**
 * Blocks of any size, aligned to 16 bytes, from malloc or from the {@link Mapping}. An address of 0
 * means failure. Each block has a slot in a ledger, whose index is stored in front of the block.
 *
 * <p>A stack overflow can strike at any call, so shared state changes only between calls.
 */
final class Blocks {
    private static final int HEADER = 16;
    private static final int NO_SLOT = -1;

    /** From here on, faulting in only the pages that get used is likely to beat filling them all. */
    private static final long ZERO_BY_DISCARDING = 16 << 20;

    /** For a slot in use, malloc's address, if that is the source; else the next free slot. */
    private static long[] ledger = new long[16];

    /** For a slot in use, its part of the mapping, if that is the source. */
    private static Object[] extents = new Object[16];

    private static int slotsEverUsed;
    private static int firstFreeSlot = NO_SLOT;

    static {
        if (!Access.MAPPED && Blocks.class.getClassLoader() != ClassLoader.getSystemClassLoader()) {
            Reclaimer.watchLoader();
        }
    }

    private Blocks() {}

    static long allocate(long size) {
        long start;
        Extent extent = null;
        if (Access.MAPPED) {
            extent = Extents.take(withHeader(size));
            if (extent == null) {
                return 0;
            }
            start = extent.start;
        } else {
            try {
                start = Access.allocateMemory.allocateMemory(withHeader(size));
            } catch (OutOfMemoryError refused) {
                return 0;
            }
        }
        Access.putInt.putInt(start, enter(start, extent));
        return start + HEADER;
    }

    static void free(long address) {
        Extent extent = (Extent) strike(slotOf(address));
        if (Access.MAPPED) {
            Extents.give(extent);
        } else {
            Access.freeMemory.freeMemory(address - HEADER);
        }
    }

    static long reallocate(long address, long oldSize, long newSize) {
        if (!Access.MAPPED && !Access.ANDROID) {
            return reallocateByMalloc(address, newSize);
        }
        if (Access.MAPPED && Extents.resize((Extent) extentIn(slotOf(address)), withHeader(newSize))) {
            return address;
        }
        long moved = allocate(newSize);
        if (moved != 0) {
            Memory.copy(moved, address, Math.min(oldSize, newSize));
            free(address);
        }
        return moved;
    }

    static void zero(long address, long length) {
        if (Access.MAPPED && length >= ZERO_BY_DISCARDING) {
            Mapping.zero(address, length);
        } else {
            Memory.fill(address, 0, length);
        }
    }

    /** Gives all back to malloc, once nothing can run Rust any more. */
    static synchronized void freeAll() {
        while (firstFreeSlot != NO_SLOT) {
            int slot = firstFreeSlot;
            firstFreeSlot = (int) ledger[slot];
            ledger[slot] = 0;
        }
        while (slotsEverUsed > 0) {
            Access.freeMemory.freeMemory(ledger[--slotsEverUsed]);
        }
    }

    private static long reallocateByMalloc(long address, long newSize) {
        int slot = slotOf(address);
        long start = address - HEADER;
        // The ledger must never hold an address that malloc may have taken back.
        record(slot, 0);
        try {
            start = Access.reallocateMemory.reallocateMemory(start, withHeader(newSize));
        } catch (OutOfMemoryError refused) {
            record(slot, start);
            return 0;
        }
        record(slot, start);
        return start + HEADER;
    }

    private static long withHeader(long size) {
        return size + HEADER + 15 & -16;
    }

    private static int slotOf(long address) {
        return Access.getInt.getInt(address - HEADER);
    }

    private static synchronized int enter(long start, Object extent) {
        int slot = firstFreeSlot;
        if (slot != NO_SLOT) {
            firstFreeSlot = (int) ledger[slot];
        } else {
            if (slotsEverUsed == ledger.length) {
                extents = Arrays.copyOf(extents, 2 * slotsEverUsed);
                ledger = Arrays.copyOf(ledger, 2 * slotsEverUsed);
            }
            slot = slotsEverUsed++;
        }
        ledger[slot] = start;
        extents[slot] = extent;
        return slot;
    }

    private static synchronized void record(int slot, long start) {
        ledger[slot] = start;
    }

    private static synchronized Object extentIn(int slot) {
        return extents[slot];
    }

    private static synchronized Object strike(int slot) {
        Object extent = extents[slot];
        extents[slot] = null;
        ledger[slot] = firstFreeSlot;
        firstFreeSlot = slot;
        return extent;
    }
}
