package ironjar.rt.memory;

import java.util.Arrays;

/**
 * One mark for each eight bytes of Rust's memory: 1 to 8 if that many of them may be used, or else why
 * none may. Rust's own synchronisation orders the marks, as it does the bytes.
 */
final class Shadow {
    static final byte UNKNOWN = 0;
    static final byte USABLE = 8;
    static final byte HEAP_GUARD = -1;
    static final byte STACK_GUARD = -2;
    static final byte STATIC_GUARD = -3;
    static final byte FREED = -4;
    static final byte RETURNED = -5;

    /** Just before a heap block. */
    static final byte LIVE_HEAD = -6;
    static final byte FREED_HEAD = -7;

    private static final int BRANCHES = 1 << 16;
    private static final int LEAF_MARKS = 1 << 13;

    /** By bits 32 to 47 of the address, then 16 to 31, then 3 to 15. */
    private static final byte[][][] MARKS = new byte[BRANCHES][][];

    private Shadow() {}

    static byte get(long address) {
        byte[] leaf = leafOf(address);
        return leaf == null ? UNKNOWN : leaf[(char) address >> 3];
    }

    private static byte[] leafOf(long address) {
        byte[][] branch = address >>> 48 == 0 ? MARKS[(int) (address >>> 32)] : null;
        return branch == null ? null : branch[(char) (address >>> 16)];
    }

    private static synchronized byte[] createLeaf(long address) {
        int top = (int) (address >>> 32);
        if (MARKS[top] == null) {
            MARKS[top] = new byte[BRANCHES][];
        }
        if (leafOf(address) == null) {
            MARKS[top][(char) (address >>> 16)] = new byte[LEAF_MARKS];
        }
        return leafOf(address);
    }

    /** {@code start} is a multiple of eight, and the size is rounded up to one. */
    static void fill(long start, long size, byte mark) {
        for (long address = start, left = size + 7 >> 3; left > 0; ) {
            byte[] leaf = leafOf(address);
            int first = (char) address >> 3;
            int count = (int) Math.min(left, LEAF_MARKS - first);
            Arrays.fill(leaf != null ? leaf : createLeaf(address), first, first + count, mark);
            address += 8L * count;
            left -= count;
        }
    }

    /** Makes exactly these bytes usable, between guards of {@code guard} bytes. */
    static void open(long start, long size, long guard, byte guardMark) {
        fill(start - guard, guard, guardMark);
        fill(start, size & -8, USABLE);
        fill(start + (size & -8), size & 7, (byte) (size & 7));
        fill(start + (size + 7 & -8), guard, guardMark);
    }

    /** How many bytes from {@code start} on are usable, counting no further than {@code size}. */
    static long usable(long start, long size) {
        long done = 0;
        while (Long.compareUnsigned(done, size) < 0) {
            int step = get(start + done) - (int) (start + done & 7);
            if (step <= 0) {
                return done;
            }
            done += step;
        }
        return size;
    }
}
