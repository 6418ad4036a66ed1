package ironjar.rt;

final class HighMemoryTest {
    private static final long GIGABYTE = 1L << 30;

    /** With the ffm memory, compiled code masks addresses until the first high one is given out. */
    static void testCompiledCodeReachesMemoryThatComesLater() {
        long low = Blocks.allocate(4096);
        for (int round = 0; round < 30_000; round++) {
            Check.equal(round + 63L, fillAndRead(low, round));
        }
        // Only the pages that are touched take memory.
        long high = Blocks.allocate(3 * GIGABYTE);
        Check.that(high != 0);
        for (long offset = 0; offset < 3 * GIGABYTE; offset += GIGABYTE / 2) {
            fillAndRead(high + offset, offset);
        }
        for (long offset = 0; offset < 3 * GIGABYTE; offset += GIGABYTE / 2) {
            Check.equal(offset, Memory.getLong(high + offset));
        }
        Blocks.free(high);
        Blocks.free(low);
    }

    private static long fillAndRead(long address, long first) {
        for (int i = 0; i < 64; i++) {
            Access.putLong.putLong(address + 8 * i, first + i);
        }
        return Access.getLong.getLong(address + 8 * 63);
    }
}
