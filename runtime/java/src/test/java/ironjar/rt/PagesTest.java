package ironjar.rt;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

/** Runs with a heap limit of 256 MB. */
final class PagesTest {
    private static final long LIMIT = 256 << 20;

    static void testAbsurdSizes() {
        long block = Heap.allocate(100, false);
        for (long size : new long[] {LIMIT + 1, Long.MAX_VALUE, Long.MIN_VALUE, -1}) {
            Check.equal(0, Heap.allocate(size, true));
            Check.equal(0, Heap.reallocate(block, 100, size));
        }
        Heap.free(block, 100);
    }

    static void testPagesUpToTheLimit() {
        for (int round = 0; round < 2; round++) {
            List<Long> pages = new ArrayList<>();
            for (long page = Heap.takePage(); page != 0; page = Heap.takePage()) {
                Check.equal(0, page % Pages.SIZE);
                Memory.putLong(page + Pages.SIZE - 8, page);
                pages.add(page);
            }
            Check.equal(LIMIT / Pages.SIZE, new HashSet<>(pages).size());
            Check.equal(42, Program.call(sp -> Stack.enter(sp, 1 << 20) != 0 ? 42 : 0));
            Collections.shuffle(pages, new Random(3));
            for (long page : pages) {
                Check.equal(page, Memory.getLong(page + Pages.SIZE - 8));
                Heap.givePage(page);
            }
        }
    }

    static void testBlocksKeepTheirContents() throws Exception {
        AtomicInteger seeds = new AtomicInteger();
        Check.onThreads(3, () -> churn(new Random(seeds.getAndIncrement()), 4000));
    }

    static void churn(Random random, int rounds) {
        long[] addresses = new long[40];
        int[] sizes = new int[addresses.length];
        for (int round = 0; round < rounds + addresses.length; round++) {
            int i = round < rounds ? random.nextInt(addresses.length) : round - rounds;
            int size = 1 + random.nextInt(1 << random.nextInt(20));
            if (addresses[i] != 0 && (round >= rounds || random.nextBoolean())) {
                checkFilled(addresses[i], i + 1, sizes[i]);
                Heap.free(addresses[i], sizes[i]);
                addresses[i] = 0;
            } else if (round < rounds) {
                boolean isNew = addresses[i] == 0;
                addresses[i] = isNew ? Heap.allocate(size, true) : Heap.reallocate(addresses[i], sizes[i], size);
                Check.that(addresses[i] >= 65536 && addresses[i] % 16 == 0);
                checkFilled(addresses[i], isNew ? 0 : i + 1, isNew ? size : Math.min(size, sizes[i]));
                Memory.fill(addresses[i], i + 1, size);
                sizes[i] = size;
            }
        }
    }

    private static void checkFilled(long address, int value, long size) {
        Check.equal(value, Memory.getByte(address));
        Check.equal(0, Memory.compare(address, address + 1, size - 1));
    }

    static void testLargeBlocksAreZeroedAndGivenBack() throws Exception {
        long size = (200 << 20) + 123;
        long neighbour = Heap.allocate(100, false);
        Memory.fill(neighbour, 5, 100);
        long block = Heap.allocate(size, false);
        Memory.fill(block, 1, size);
        long resident = host.Unloader.residentMegabytes();
        Heap.free(block, size);
        Check.that(resident == 0 || host.Unloader.residentMegabytes() < resident - 100);
        for (int round = 0; round < 2; round++) {
            block = Heap.allocate(size / 10, true);
            checkFilled(block, 0, size / 10);
            Memory.fill(block, 1, size / 10);
            Heap.free(block, size / 10);
        }
        checkFilled(neighbour, 5, 100);
        Heap.free(neighbour, 100);
    }

    /** Sizes that only grow would use up any mapping whose free extents did not merge. */
    static void testFreeExtentsMerge() {
        for (long size = 100 << 20; size < LIMIT; size += 256 << 10) {
            long block = Heap.allocate(size, false);
            Check.that(block != 0);
            Heap.free(block, size);
        }
    }
}
