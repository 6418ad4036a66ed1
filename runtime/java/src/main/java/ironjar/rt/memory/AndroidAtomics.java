package ironjar.rt.memory;

/**
 * Atomics for Android, as plain accesses under a lock. Its Unsafe has atomic operations only for the fields of
 * objects, and cuts their offsets to 32 bits.
 */
final class AndroidAtomics {
    private static final Object[] LOCKS = new Object[64];

    static {
        for (int i = 0; i < LOCKS.length; i++) {
            LOCKS[i] = new Object();
        }
    }

    private AndroidAtomics() {}

    static int loadInt(long address) {
        synchronized (lockOf(address)) {
            return Memory.getInt(address);
        }
    }

    static long loadLong(long address) {
        synchronized (lockOf(address)) {
            return Memory.getLong(address);
        }
    }

    /** Writes only the bytes that change, since those beside a narrow atomic may be plain data. */
    static boolean replaceInt(long address, int expected, int value) {
        synchronized (lockOf(address)) {
            boolean matches = Memory.getInt(address) == expected;
            for (int i = 0; matches && i < Integer.BYTES; i++) {
                if ((byte) ((expected ^ value) >>> 8 * i) != 0) {
                    Memory.putByte(address + i, (byte) (value >>> 8 * i));
                }
            }
            return matches;
        }
    }

    static boolean replaceLong(long address, long expected, long value) {
        synchronized (lockOf(address)) {
            boolean matches = Memory.getLong(address) == expected;
            if (matches) {
                Memory.putLong(address, value);
            }
            return matches;
        }
    }

    private static Object lockOf(long address) {
        return LOCKS[(int) (address >>> 3) & LOCKS.length - 1];
    }
}
