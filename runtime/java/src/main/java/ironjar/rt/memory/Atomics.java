package ironjar.rt.memory;

/**
 * Atomic operations on naturally aligned addresses, sequentially consistent but for the releases.
 * Each read-modify-write gives the old value. Bytes and shorts come back zero-extended, and only
 * the low bits of their arguments count.
 */
public final class Atomics {
    private static final int SWAP = 0;
    private static final int ADD = 1;
    private static final int AND = 2;
    private static final int OR = 3;
    private static final int XOR = 4;
    private static final int NAND = 5;
    private static final int MIN = 6;
    private static final int MAX = 7;
    private static final int UNSIGNED_MIN = 8;
    private static final int UNSIGNED_MAX = 9;

    private Atomics() {}

    private static long offset(long address) {
        return Access.MAPPED ? address & MappedAccess.FAR - 1 : address;
    }

    private static Object base(long address) {
        return Access.MAPPED ? MappedAccess.segmentOf(address) : null;
    }

    /** For {@link Preloader}. */
    static void $link(long scratch) {
        acquireFence();
        fullFence();
        releaseByte(scratch, 0);
        releaseShort(scratch, 0);
        storeInt(scratch, swapInt(scratch, addInt(scratch, orInt(scratch, 0))));
        releaseInt(scratch, 0);
        storeLong(scratch, swapLong(scratch, addLong(scratch, orLong(scratch, 0))));
        releaseLong(scratch, 0);
    }

    static void acquireFence() {
        Access.loadFence.loadFence();
    }

    static void releaseFence() {
        Access.storeFence.storeFence();
    }

    static void fullFence() {
        Access.fullFence.fullFence();
    }

    static int loadByte(long address) {
        return loadInt(address & -4) >>> ((int) address & 3) * 8 & 0xFF;
    }

    static void storeByte(long address, int value) {
        swapByte(address, value);
    }

    static void releaseByte(long address, int value) {
        if (Access.ANDROID) {
            swapByte(address, value);
        } else {
            releaseFence();
            Access.putByte.putByte(address, (byte) value);
        }
    }

    static int exchangeByte(long address, int expected, int value) {
        return exchangeNarrow(address, Byte.SIZE, expected, value);
    }

    static int swapByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, SWAP, (byte) value);
    }

    static int addByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, ADD, (byte) value);
    }

    static int andByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, AND, (byte) value);
    }

    static int orByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, OR, (byte) value);
    }

    static int xorByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, XOR, (byte) value);
    }

    static int nandByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, NAND, (byte) value);
    }

    static int minByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, MIN, (byte) value);
    }

    static int maxByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, MAX, (byte) value);
    }

    static int unsignedMinByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, UNSIGNED_MIN, (byte) value);
    }

    static int unsignedMaxByte(long address, int value) {
        return updateNarrow(address, Byte.SIZE, UNSIGNED_MAX, (byte) value);
    }

    static int loadShort(long address) {
        return loadInt(address & -4) >>> ((int) address & 3) * 8 & 0xFFFF;
    }

    static void storeShort(long address, int value) {
        swapShort(address, value);
    }

    static void releaseShort(long address, int value) {
        if (Access.ANDROID) {
            swapShort(address, value);
        } else {
            releaseFence();
            Access.putShort.putShort(address, (short) value);
        }
    }

    static int exchangeShort(long address, int expected, int value) {
        return exchangeNarrow(address, Short.SIZE, expected, value);
    }

    static int swapShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, SWAP, (short) value);
    }

    static int addShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, ADD, (short) value);
    }

    static int andShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, AND, (short) value);
    }

    static int orShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, OR, (short) value);
    }

    static int xorShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, XOR, (short) value);
    }

    static int nandShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, NAND, (short) value);
    }

    static int minShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, MIN, (short) value);
    }

    static int maxShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, MAX, (short) value);
    }

    static int unsignedMinShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, UNSIGNED_MIN, (short) value);
    }

    static int unsignedMaxShort(long address, int value) {
        return updateNarrow(address, Short.SIZE, UNSIGNED_MAX, (short) value);
    }

    public static int loadInt(long address) {
        return Access.ANDROID
                ? AndroidAtomics.loadInt(address)
                : Access.getIntVolatile.getIntVolatile(base(address), offset(address));
    }

    static void storeInt(long address, int value) {
        if (Access.ANDROID) {
            updateInt(address, SWAP, value);
        } else {
            Access.putIntVolatile.putIntVolatile(base(address), offset(address), value);
        }
    }

    static void releaseInt(long address, int value) {
        if (Access.ANDROID) {
            updateInt(address, SWAP, value);
        } else {
            Access.putOrderedInt.putOrderedInt(base(address), offset(address), value);
        }
    }

    static int exchangeInt(long address, int expected, int value) {
        while (!replaceInt(address, expected, value)) {
            int seen = loadInt(address);
            if (seen != expected) {
                return seen;
            }
        }
        return expected;
    }

    static int swapInt(long address, int value) {
        return Access.ANDROID
                ? updateInt(address, SWAP, value)
                : Access.getAndSetInt.getAndSetInt(base(address), offset(address), value);
    }

    static int addInt(long address, int value) {
        return Access.ANDROID
                ? updateInt(address, ADD, value)
                : Access.getAndAddInt.getAndAddInt(base(address), offset(address), value);
    }

    static int andInt(long address, int value) {
        return updateInt(address, AND, value);
    }

    static int orInt(long address, int value) {
        return updateInt(address, OR, value);
    }

    static int xorInt(long address, int value) {
        return updateInt(address, XOR, value);
    }

    static int nandInt(long address, int value) {
        return updateInt(address, NAND, value);
    }

    static int minInt(long address, int value) {
        return updateInt(address, MIN, value);
    }

    static int maxInt(long address, int value) {
        return updateInt(address, MAX, value);
    }

    static int unsignedMinInt(long address, int value) {
        return updateInt(address, UNSIGNED_MIN, value);
    }

    static int unsignedMaxInt(long address, int value) {
        return updateInt(address, UNSIGNED_MAX, value);
    }

    static long loadLong(long address) {
        return Access.ANDROID
                ? AndroidAtomics.loadLong(address)
                : Access.getLongVolatile.getLongVolatile(base(address), offset(address));
    }

    static void storeLong(long address, long value) {
        if (Access.ANDROID) {
            updateLong(address, SWAP, value);
        } else {
            Access.putLongVolatile.putLongVolatile(base(address), offset(address), value);
        }
    }

    static void releaseLong(long address, long value) {
        if (Access.ANDROID) {
            updateLong(address, SWAP, value);
        } else {
            Access.putOrderedLong.putOrderedLong(base(address), offset(address), value);
        }
    }

    static long exchangeLong(long address, long expected, long value) {
        while (!replaceLong(address, expected, value)) {
            long seen = loadLong(address);
            if (seen != expected) {
                return seen;
            }
        }
        return expected;
    }

    static long swapLong(long address, long value) {
        return Access.ANDROID
                ? updateLong(address, SWAP, value)
                : Access.getAndSetLong.getAndSetLong(base(address), offset(address), value);
    }

    static long addLong(long address, long value) {
        return Access.ANDROID
                ? updateLong(address, ADD, value)
                : Access.getAndAddLong.getAndAddLong(base(address), offset(address), value);
    }

    static long andLong(long address, long value) {
        return updateLong(address, AND, value);
    }

    static long orLong(long address, long value) {
        return updateLong(address, OR, value);
    }

    static long xorLong(long address, long value) {
        return updateLong(address, XOR, value);
    }

    static long nandLong(long address, long value) {
        return updateLong(address, NAND, value);
    }

    static long minLong(long address, long value) {
        return updateLong(address, MIN, value);
    }

    static long maxLong(long address, long value) {
        return updateLong(address, MAX, value);
    }

    static long unsignedMinLong(long address, long value) {
        return updateLong(address, UNSIGNED_MIN, value);
    }

    static long unsignedMaxLong(long address, long value) {
        return updateLong(address, UNSIGNED_MAX, value);
    }

    private static boolean replaceInt(long address, int expected, int value) {
        return Access.ANDROID
                ? AndroidAtomics.replaceInt(address, expected, value)
                : Access.compareAndSwapInt.compareAndSwapInt(base(address), offset(address), expected, value);
    }

    private static int updateInt(long address, int operation, int value) {
        int old;
        do {
            old = loadInt(address);
        } while (!replaceInt(address, old, (int) apply(operation, old, value)));
        return old;
    }

    private static boolean replaceLong(long address, long expected, long value) {
        return Access.ANDROID
                ? AndroidAtomics.replaceLong(address, expected, value)
                : Access.compareAndSwapLong.compareAndSwapLong(base(address), offset(address), expected, value);
    }

    private static long updateLong(long address, int operation, long value) {
        long old;
        do {
            old = loadLong(address);
        } while (!replaceLong(address, old, apply(operation, old, value)));
        return old;
    }

    /** No memory has a narrow compare-and-set, so this one works on the int around the value. */
    private static int exchangeNarrow(long address, int bits, int expected, int value) {
        int shift = ((int) address & 3) * 8;
        int mask = (1 << bits) - 1;
        while (true) {
            int word = loadInt(address & -4);
            int seen = word >>> shift & mask;
            if (seen != (expected & mask) || replaceInt(address & -4, word, word ^ ((seen ^ value) & mask) << shift)) {
                return seen;
            }
        }
    }

    private static int updateNarrow(long address, int bits, int operation, int value) {
        int shift = ((int) address & 3) * 8;
        int mask = (1 << bits) - 1;
        while (true) {
            int word = loadInt(address & -4);
            int old = word >>> shift & mask;
            int result = (int) apply(operation, old << -bits >> -bits, value);
            if (replaceInt(address & -4, word, word ^ ((old ^ result) & mask) << shift)) {
                return old;
            }
        }
    }

    /** Takes sign-extended operands, which keep their unsigned order too. */
    private static long apply(int operation, long old, long value) {
        switch (operation) {
            case SWAP:
                return value;
            case ADD:
                return old + value;
            case AND:
                return old & value;
            case OR:
                return old | value;
            case XOR:
                return old ^ value;
            case NAND:
                return ~(old & value);
            case MIN:
                return Math.min(old, value);
            case MAX:
                return Math.max(old, value);
            case UNSIGNED_MIN:
                return Long.compareUnsigned(old, value) < 0 ? old : value;
            case UNSIGNED_MAX:
                return Long.compareUnsigned(old, value) > 0 ? old : value;
            default:
                throw new AssertionError(operation);
        }
    }
}
