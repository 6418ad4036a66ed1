package ironjar.rt;

import java.util.concurrent.atomic.AtomicLong;

/** Where Rust's allocator gets its memory, up to the heap limit. An address of 0 means failure. */
final class Pages {
    /** The size and alignment of a page. */
    static final int SIZE = 1 << 16;

    static final long LIMIT = Settings.heapBytes();

    private static final AtomicLong AVAILABLE = new AtomicLong(LIMIT);

    /** What Rust has asked for and not freed. Only a leak check counts it. */
    static final AtomicLong LIVE_BYTES = new AtomicLong();

    private static final boolean IS_COUNTED = Settings.checksLeaks();

    /** The least use since the last collection. A lost update only moves the next one a little. */
    private static volatile long leastUsed;

    private static volatile long usedAtLastCollection;

    static {
        if (IS_COUNTED) {
            LeakCheck.runAtExit();
        }
    }

    private Pages() {}

    /** Runs the static initialiser. */
    static void initialise() {}

    /** Gives a page whose contents are undefined. */
    static long takePage() {
        return charge(SIZE) ? refundIfFailed(PagePool.take(), SIZE) : 0;
    }

    static void givePage(long page) {
        PagePool.give(page);
        AVAILABLE.addAndGet(SIZE);
    }

    /** Gives a block that is aligned to 16 bytes. */
    static long allocate(long size, boolean zeroed) {
        long address = charge(size) ? refundIfFailed(Blocks.allocate(size), size) : 0;
        if (zeroed && address != 0) {
            Blocks.zero(address, size);
        }
        return address;
    }

    static void free(long address, long size) {
        Blocks.free(address);
        AVAILABLE.addAndGet(size);
    }

    /** Leaves the block as it was if it fails. */
    static long reallocate(long address, long oldSize, long newSize) {
        if (newSize < 0) {
            return 0;
        }
        long growth = newSize - oldSize;
        if (growth > 0) {
            return charge(growth) ? refundIfFailed(Blocks.reallocate(address, oldSize, newSize), growth) : 0;
        }
        long moved = Blocks.reallocate(address, oldSize, newSize);
        if (moved != 0) {
            AVAILABLE.addAndGet(-growth);
        }
        return moved;
    }

    /** Follows each allocation, whose block is 0 if it failed, and each free. The JIT folds the test away. */
    static void count(long block, long bytes) {
        if (IS_COUNTED && block != 0) {
            LIVE_BYTES.addAndGet(bytes);
        }
    }

    static long used() {
        return LIMIT - AVAILABLE.get();
    }

    /** Whether the heap has grown enough to be worth a collection. */
    static boolean hasGrown() {
        return hasGrownTo(used());
    }

    /** On a busy machine the JVM reports garbage late. So growth counts only once two collections confirm it. */
    static void noteCollection() {
        long used = used();
        leastUsed = Math.min(used, usedAtLastCollection);
        usedAtLastCollection = used;
    }

    /** The heap may double, or grow by an eighth of its limit, but only take half of the room that is left. */
    private static boolean hasGrownTo(long used) {
        long least = leastUsed;
        long step = Math.min(Math.max(least, LIMIT / 8), (LIMIT - least) / 2);
        return used - least > Math.max(step, LIMIT / 64);
    }

    private static boolean charge(long size) {
        Housekeeper housekeeper = Stack.housekeeper;
        if (housekeeper == null || size < 0 || size > LIMIT) {
            return tryCharge(size) || tryChargeAfterTrim(size);
        }
        long used = used();
        if (used < leastUsed) {
            leastUsed = used;
        }
        if (hasGrownTo(used + size)) {
            housekeeper.heapGrew();
        }
        while (!tryCharge(size) && !tryChargeAfterTrim(size)) {
            if (!housekeeper.makeRoom(size)) {
                return tryChargeAfterTrim(size);
            }
        }
        return true;
    }

    private static boolean tryChargeAfterTrim(long size) {
        StackPool.trimIdleHeaps();
        return tryCharge(size);
    }

    private static boolean tryCharge(long size) {
        while (true) {
            long available = AVAILABLE.get();
            if (size < 0 || size > available) {
                return false;
            }
            if (AVAILABLE.compareAndSet(available, available - size)) {
                return true;
            }
        }
    }

    private static long refundIfFailed(long address, long size) {
        if (address == 0) {
            AVAILABLE.addAndGet(size);
        }
        return address;
    }
}
