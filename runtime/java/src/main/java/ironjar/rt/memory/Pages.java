package ironjar.rt.memory;

import ironjar.rt.boot.Settings;
import ironjar.rt.objects.Housekeeper;
import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import java.util.concurrent.atomic.AtomicLong;

/** Where Rust's allocator gets its memory, up to the heap limit. An address of 0 means failure. */
public final class Pages {
    /** The size and alignment of a page. */
    public static final int SIZE = 1 << 16;

    public static final long LIMIT = Settings.heapBytes();

    /** How far past the limit a call may go that is unwinding, or that is not the one which filled the heap. */
    private static final long OVERDRAFT = LIMIT / 8 + (4 << 20);

    /** A call on a spare stack takes pages of its own after so many blocks; if memory is short, after many more. */
    private static final int SHARED_BLOCKS = 256;

    private static final AtomicLong USED = new AtomicLong();

    /** What Rust has asked for and not freed. Only a leak check counts it. */
    static final AtomicLong LIVE_BYTES = new AtomicLong();

    private static final boolean IS_COUNTED = Settings.checksLeaks();

    static {
        if (IS_COUNTED) {
            LeakCheck.runAtExit();
        }
    }

    private Pages() {}

    /** Runs the static initialiser. */
    public static void initialise() {}

    /** Whether a block that needs a new page should come from a heap that stacks share. */
    static boolean shouldShare(long sp) {
        Stack stack = Stack.of(sp);
        if (stack.stripe != StackPool.SPARE) {
            return false;
        }
        stack.isChanged = true;
        return ++stack.sharedBlocks <= (used() < LIMIT / 4 ? SHARED_BLOCKS : SHARED_BLOCKS * SHARED_BLOCKS);
    }

    /** Gives a page whose contents are undefined. */
    static long takePage(boolean isPanicking, long sp) {
        Stack stack = Stack.of(sp);
        boolean isUnwinding = isPanicking || stack.wasRefused;
        return charge(SIZE, isPanicking, stack) ? refundIfFailed(PagePool.take(isUnwinding), SIZE, stack) : 0;
    }

    static void givePage(long page, long sp) {
        PagePool.give(page);
        refund(SIZE, Stack.of(sp));
    }

    /** Gives a block that is aligned to 16 bytes. */
    static long allocate(long size, boolean zeroed, boolean isPanicking, long sp) {
        Stack stack = Stack.of(sp);
        long address = charge(size, isPanicking, stack) ? refundIfFailed(Blocks.allocate(size), size, stack) : 0;
        if (zeroed && address != 0) {
            Blocks.zero(address, size);
        }
        return address;
    }

    static void free(long address, long size, long sp) {
        Blocks.free(address);
        refund(size, Stack.of(sp));
    }

    /** Leaves the block as it was if it fails. */
    static long reallocate(long address, long oldSize, long newSize, boolean isPanicking, long sp) {
        Stack stack = Stack.of(sp);
        long growth = newSize - oldSize;
        if (newSize < 0 || growth > 0 && !charge(growth, isPanicking, stack)) {
            return 0;
        }
        long moved = Blocks.reallocate(address, oldSize, newSize);
        if (growth > 0 ? moved == 0 : moved != 0) {
            refund(Math.abs(growth), stack);
        }
        return moved;
    }

    /** Follows each allocation, whose block is 0 if it failed, and each free. The JIT folds the test away. */
    static void count(long block, long bytes) {
        if (IS_COUNTED && block != 0) {
            LIVE_BYTES.addAndGet(bytes);
        }
    }

    public static long used() {
        return USED.get();
    }

    private static boolean charge(long size, boolean isPanicking, Stack stack) {
        if (size < 0 || size > LIMIT || !tryCharge(size, LIMIT) && !chargeWhenFull(size, isPanicking, stack)) {
            return false;
        }
        stack.isChanged = true;
        stack.growth += size;
        stack.peakGrowth = Math.max(stack.peakGrowth, stack.growth);
        return true;
    }

    private static boolean chargeWhenFull(long size, boolean isPanicking, Stack stack) {
        boolean isUnwinding = (isPanicking || stack.wasRefused) && size <= SIZE;
        if ((isUnwinding || isBystander(stack, size)) && tryCharge(size, LIMIT + OVERDRAFT)) {
            return true;
        }
        Housekeeper housekeeper = Stack.housekeeper;
        do {
            StackPool.trimIdleHeaps();
            if (tryCharge(size, LIMIT)) {
                return true;
            }
        } while (housekeeper != null && housekeeper.makeRoom(size));
        StackPool.trimIdleHeaps();
        return tryCharge(size, LIMIT);
    }

    /** Whether another running call has taken far more. If memory runs out, that is the one to fail. */
    private static boolean isBystander(Stack stack, long size) {
        long own = Math.max(stack.growth, 0) + size;
        for (Stack other : StackPool.all) {
            if (other != null && other.peakGrowth > Math.max(4 * own, LIMIT / 64)) {
                return own < LIMIT / 64;
            }
        }
        return false;
    }

    private static boolean tryCharge(long size, long limit) {
        while (true) {
            long used = USED.get();
            if (used + size > limit) {
                return false;
            }
            if (USED.compareAndSet(used, used + size)) {
                return true;
            }
        }
    }

    private static void refund(long size, Stack stack) {
        USED.addAndGet(-size);
        stack.isChanged = true;
        stack.growth -= size;
    }

    private static long refundIfFailed(long address, long size, Stack stack) {
        if (address == 0) {
            refund(size, stack);
        }
        return address;
    }
}
