package ironjar.rt.objects;

import ironjar.rt.faults.Abandonable;
import ironjar.rt.stack.Extension;
import ironjar.rt.stack.Probes;
import ironjar.rt.stack.Stack;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import org.rustlang.runtime.RustAbortError;

/**
 * One Rust object, as its Java wrapper holds it. This class has the uncontended paths, and {@link BorrowQueue}
 * the rest.
 *
 * <p>There is no static initialiser, as a first use in a nearly full JVM stack would fail it for good.
 */
public final class Cell extends Abandonable {
    // Flags.
    static final int SEND = 1;
    static final int SYNC = 2;
    static final int LOAN = 4;
    static final int READ_ONLY = 8;

    // Modes.
    static final int SHARED = 0;
    static final int EXCLUSIVE = 1;
    static final int MOVE = 2;
    static final int LEASE = 4;

    private static volatile boolean isReady;

    final int flags;
    final CellState state;

    /** The only thread that may use it, or null if any may. */
    final Thread home;

    /** For a loan, the stack that lent it. */
    final Stack lender;

    /** The Java object, if {@link Identities} may be asked for it. */
    volatile Object wrapper;

    /** Made when first needed. */
    private volatile BorrowQueue queue;

    private Cell(long address, int flags, Thread home, Stack lender, ObjectList list) {
        this.flags = flags;
        this.home = home;
        this.lender = lender;
        state = new CellState(lender == null ? this : null, address, list);
    }

    static Object create(long address, int flags, long sp) {
        if (!isReady) {
            Probes.beforeJava();
            CellState.initialise();
            Collector.initialise();
            isReady = true;
        }
        Stack stack = Stack.of(sp);
        if ((flags & LOAN) != 0) {
            boolean travels = (flags & ((flags & READ_ONLY) != 0 ? SYNC : SEND)) != 0;
            Cell loan = new Cell(address, flags, travels ? null : Extension.caller(), stack, null);
            stack.makeRoomForObject();
            stack.objects[stack.objectCount++] = loan;
            return loan;
        }
        ThreadBoundObjects boundObjects = (flags & SEND) != 0 ? null : ThreadBoundObjects.of(sp);
        Cell cell = boundObjects == null
                ? new Cell(address, flags, null, null, Collector.listOf(stack))
                : new Cell(address, flags, boundObjects.thread, null, boundObjects);
        Collector.track(cell.state, stack);
        return cell;
    }

    static int flags(Object cell) {
        return ((Cell) cell).flags;
    }

    static long address(Object cell) {
        if (!(cell instanceof Cell)) {
            throw new IllegalArgumentException("the Rust object was made by " + jarOf(cell.getClass()) + ", so "
                    + jarOf(Cell.class) + " cannot use it; each JAR has its own Rust memory, and only values can"
                    + " pass between them");
        }
        return ((Cell) cell).state.address;
    }

    /** The library's package, and its file if the class loader tells. */
    private static String jarOf(Class<?> cellClass) {
        ProtectionDomain domain = cellClass.getProtectionDomain();
        CodeSource source = domain == null ? null : domain.getCodeSource();
        String library = cellClass.getName().replaceFirst("(\\.[^.]+){3}$", "");
        return source == null ? library : library + " (" + source.getLocation() + ")";
    }

    static void acquire(Object object, int mode, long sp) {
        Cell cell = (Cell) object;
        Stack stack = Stack.of(sp);
        stack.makeRoomForObject();
        if (mode < LEASE && cell.allows(mode) && cell.state.tryBorrow(cell.obstacles(mode), CellState.weight(mode))) {
            stack.objects[stack.objectCount++] = cell;
        } else {
            cell.queue().acquire(mode, stack);
        }
    }

    /** Gives whether the caller must now free the Rust state. */
    static boolean release(Object object, int mode, boolean moved, long sp) {
        Cell cell = (Cell) object;
        long change = (moved ? CellState.MOVED : 0) - CellState.weight(mode);
        long bits;
        if (mode < LEASE) {
            Stack stack = Stack.of(sp);
            bits = cell.state.add(change);
            stack.forget(cell);
        } else {
            bits = cell.queue().endLease(change);
        }
        return (bits & (CellState.AWAITED | CellState.ENDED)) != 0 && cell.afterRelease(bits);
    }

    private boolean afterRelease(long bits) {
        if ((bits & CellState.BORROWS) != 0) {
            return false;
        }
        if ((bits & CellState.AWAITED) != 0) {
            wakeWaiter();
        }
        if ((bits & CellState.ENDED) == 0 || lender != null) {
            return false;
        }
        // What is left after a move has no Drop, so any thread may free it.
        if (home != null && (bits & CellState.MOVED) == 0 && !((ThreadBoundObjects) state.list).mayDropHere()) {
            ((ThreadBoundObjects) state.list).post(state);
            return false;
        }
        Collector.untrack(state);
        return true;
    }

    /** Ends a loan. An error abandons the lender's call, which keeps what was lent from being freed. */
    static void revoke(Object object, long sp) {
        Cell loan = (Cell) object;
        long bits = loan.state.set(CellState.REVOKED);
        String holder = (bits & CellState.BORROWS) == 0 ? null : loan.queue().awaitReturn();
        if (holder != null) {
            throw new RustAbortError("Rust lent an object to a callback, which has returned, but " + holder);
        }
        loan.wakeWaiter();
        loan.lender.forget(loan);
    }

    /** Whether shared borrows on several threads may run at once, or there is only one thread. */
    boolean sharesFreely() {
        return (flags & SYNC) != 0 || home != null;
    }

    /** The bits of the state that keep a thread which holds no borrow from getting this one. */
    long obstacles(int mode) {
        long always = CellState.ENDED | CellState.RESERVED | CellState.EXCLUSIVE;
        return (mode & ~LEASE) == SHARED && sharesFreely() ? always : always | CellState.BORROWS;
    }

    private boolean allows(int mode) {
        int forbidding = mode == SHARED ? 0 : mode == MOVE ? READ_ONLY | LOAN : READ_ONLY;
        return (flags & forbidding) == 0 && !isAbandoned && !isForeign();
    }

    boolean isForeign() {
        return home != null && home != Thread.currentThread();
    }

    /** Throws if no wait could make the borrow possible. */
    void check(int mode) {
        long bits = state.bits;
        if ((bits & CellState.MOVED) != 0) {
            throw refusal("was moved into Rust");
        }
        if (isAbandoned) {
            throw refusal("was in use by a call that was abandoned or overflowed its stack");
        }
        if ((bits & CellState.REVOKED) != 0) {
            throw refusal("was only lent to a callback, which has returned");
        }
        if ((bits & CellState.CLOSED) != 0) {
            throw refusal("is closed");
        }
        checkThread();
        if (!allows(mode & ~LEASE)) {
            throw refusal(
                    (mode & MOVE) != 0 && lender != null
                            ? "is only lent to a callback, so it cannot be moved"
                            : "is a shared reference, so it cannot be changed or moved");
        }
    }

    void checkThread() {
        if (isForeign()) {
            String missing = lender != null && (flags & READ_ONLY) != 0 ? "Sync" : "Send";
            throw refusal("is not " + missing + ", so only its own thread may use it: " + home);
        }
    }

    public static IllegalStateException refusal(String reason) {
        return new IllegalStateException("the Rust object " + reason);
    }

    @Override
    public void noteOverflow(Stack stack) {
        if (lender != stack && ((state.bits & CellState.EXCLUSIVE) != 0 || (flags & SYNC) == 0)) {
            isAbandoned = true;
            wakeWaiter();
        }
    }

    @Override
    public boolean isStillLent(Stack stack) {
        return lender == stack && (state.set(CellState.REVOKED) & CellState.BORROWS) != 0;
    }

    @Override
    public void wakeWaiter() {
        BorrowQueue existing = queue;
        if (existing != null) {
            existing.wakeFirst();
        }
    }

    BorrowQueue queue() {
        if (queue == null) {
            synchronized (this) {
                if (queue == null) {
                    queue = new BorrowQueue(this);
                }
            }
        }
        return queue;
    }
}
