package ironjar.rt.objects;

import java.lang.ref.PhantomReference;
import java.util.concurrent.atomic.AtomicLongFieldUpdater;

/**
 * The part of a cell that outlives it: the address, and one word of borrow state. Whoever leaves that
 * word ended and with no borrows frees the object, which makes it happen once.
 */
final class CellState extends PhantomReference<Cell> {
    /** The number of borrows of any kind. */
    static final long BORROWS = (1L << 40) - 1;

    static final long EXCLUSIVE = 1L << 40;

    /** The last release must wake the first waiter. */
    static final long AWAITED = 1L << 41;

    /** The first waiter has been passed over for long enough. */
    static final long RESERVED = 1L << 42;

    static final long CLOSED = 1L << 43;
    static final long MOVED = 1L << 44;
    static final long REVOKED = 1L << 45;
    static final long ENDED = CLOSED | MOVED | REVOKED;

    private static final AtomicLongFieldUpdater<CellState> BITS =
            AtomicLongFieldUpdater.newUpdater(CellState.class, "bits");

    final long address;

    /** Null for a loan, which is not collected. */
    final ObjectList list;

    volatile long bits;

    /** Its neighbours in the list. */
    CellState older;

    CellState newer;

    CellState(Cell cell, long address, ObjectList list) {
        super(cell, Collector.QUEUE);
        this.address = address;
        this.list = list;
    }

    /** Runs the static initialiser. */
    static void initialise() {}

    /** What a borrow adds to the word. */
    static long weight(int mode) {
        return (mode & ~Cell.LEASE) == Cell.SHARED ? 1 : EXCLUSIVE + 1;
    }

    boolean tryBorrow(long obstacles, long weight) {
        for (long seen = bits; (seen & obstacles) == 0; seen = bits) {
            if (BITS.compareAndSet(this, seen, seen + weight)) {
                return true;
            }
        }
        return false;
    }

    /** Gives the new word. */
    long add(long change) {
        return BITS.addAndGet(this, change);
    }

    /** Gives the old word. */
    long set(long flags) {
        return change(0, flags);
    }

    void unset(long flags) {
        change(flags, 0);
    }

    /** Gives whether the caller must free the object. */
    boolean close() {
        return (set(CLOSED) & (ENDED | BORROWS)) == 0 && list != null;
    }

    private long change(long off, long on) {
        while (true) {
            long seen = bits;
            long changed = seen & ~off | on;
            if (changed == seen || BITS.compareAndSet(this, seen, changed)) {
                return seen;
            }
        }
    }
}
