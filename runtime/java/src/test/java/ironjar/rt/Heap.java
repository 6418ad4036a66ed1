package ironjar.rt;

/** The calls of Rust's allocator, each on a stack of its own. */
final class Heap {
    static long takePage() {
        return Program.call(sp -> Pages.takePage(false, sp));
    }

    static void givePage(long page) {
        Fake.call(sp -> Pages.givePage(page, sp));
    }

    static long allocate(long size, boolean zeroed) {
        return Program.call(sp -> Pages.allocate(size, zeroed, false, sp));
    }

    static long reallocate(long address, long oldSize, long newSize) {
        return Program.call(sp -> Pages.reallocate(address, oldSize, newSize, false, sp));
    }

    static void free(long address, long size) {
        Fake.call(sp -> Pages.free(address, size, sp));
    }
}
