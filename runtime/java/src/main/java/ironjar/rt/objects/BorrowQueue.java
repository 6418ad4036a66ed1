package ironjar.rt.objects;

import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/**
 * The borrows of one cell that take more than a compare-and-set: leases, nested ones, and those that
 * wait. Its monitor guards its fields, and no thread parks inside it.
 *
 * <p>Newcomers may overtake the queue, as handing over on every release would cost a thread switch for
 * each call. A first waiter that runs out of patience reserves the cell.
 */
final class BorrowQueue {
    private static final long PATIENCE_NANOS = 1_000_000;

    /** A stack overflow can cost a wake-up, so waiters also look by themselves. */
    private static final long FIRST_POLL_NANOS = 500_000_000;

    private static final long LATER_POLL_NANOS = 10_000_000_000L;

    /** The mode of a lender that waits for its loan. */
    private static final int RETURN = -1;

    private static final String LEASE_HOLDER = "an iterator or a future that is still open";

    /** The threads that hold this cell and wait for another. {@link Waiter} guards it. */
    final List<Waiter> waitingHolders = new ArrayList<>(0);

    final Cell cell;

    private final CellState state;
    private Waiter first;
    private Waiter last;
    private long firstSince;
    private long leases;

    /** The thread that took the leases. If the type is not Sync, they may be in use there at any time. */
    private Thread lessee;

    BorrowQueue(Cell cell) {
        this.cell = cell;
        state = cell.state;
    }

    /** The stack has room for one more object. */
    void acquire(int mode, Stack stack) {
        if (attempt(mode, stack, cell.obstacles(mode))) {
            return;
        }
        List<Cell> held = heldByThisThread();
        if (!held.contains(cell)) {
            await(new Waiter(this, isExclusive(mode), held), mode, stack);
        } else if (isExclusive(mode) || !attempt(mode, stack, CellState.ENDED | CellState.EXCLUSIVE)) {
            cell.check(mode);
            throw Cell.refusal("is already borrowed" + ((state.bits & CellState.EXCLUSIVE) != 0 ? " mutably" : "")
                    + " by a call that is still running on this thread");
        }
    }

    synchronized long endLease(long change) {
        long bits = state.add(change);
        if (--leases == 0) {
            lessee = null;
        }
        return bits;
    }

    /** Waits until a revoked loan has no borrows. Gives null, or why that will never be. */
    String awaitReturn() {
        List<Cell> held = heldByThisThread();
        if (held.contains(cell)) {
            return "a call on this thread still borrows it";
        }
        await(new Waiter(this, true, held), RETURN, null);
        if ((state.bits & CellState.BORROWS) == 0) {
            return null;
        }
        return cell.isAbandoned ? "a call that borrowed it was abandoned" : LEASE_HOLDER + " borrows it";
    }

    synchronized void wakeFirst() {
        if (first != null) {
            // Until it parks again, releases need not come here.
            state.unset(CellState.AWAITED);
            LockSupport.unpark(first.thread);
        }
    }

    private synchronized boolean attempt(int mode, Stack stack, long obstacles) {
        if (mode == RETURN) {
            return (state.bits & CellState.BORROWS) == 0 || leases > 0 || cell.isAbandoned;
        }
        cell.check(mode);
        Thread thread = Thread.currentThread();
        if (leases > 0) {
            if (isExclusive(mode) || (state.bits & CellState.EXCLUSIVE) != 0) {
                throw Cell.refusal("is borrowed by " + LEASE_HOLDER + "; finish or close that first");
            }
            if (!cell.sharesFreely() && lessee != thread) {
                throw Cell.refusal("is not Sync, and is borrowed on another thread by " + LEASE_HOLDER);
            }
        }
        // Beside a shared lease, only threads that may share are running, and no writer will get its turn.
        if (!state.tryBorrow(leases > 0 ? CellState.ENDED : obstacles, CellState.weight(mode))) {
            return false;
        }
        if (mode < Cell.LEASE) {
            stack.objects[stack.objectCount++] = cell;
        } else {
            leases++;
            lessee = thread;
            if (first != null) {
                wakeFirst();
            }
        }
        return true;
    }

    private void await(Waiter waiter, int mode, Stack stack) {
        boolean interrupted = false;
        join(waiter);
        try {
            waiter.publish();
            long obstacles = cell.obstacles(mode);
            for (long nanos = look(waiter, mode, stack, obstacles); nanos > 0; ) {
                Waiter.Cycle cycle = waiter.findCycle();
                if (cycle == Waiter.Cycle.OF_BORROWS && mode != RETURN) {
                    throw Cell.refusal("is borrowed by a thread that waits for an object which this thread has"
                            + " borrowed, so waiting would deadlock");
                }
                if (cycle == Waiter.Cycle.THROUGH_QUEUES && attempt(mode, stack, obstacles & ~CellState.RESERVED)) {
                    return;
                }
                LockSupport.parkNanos(this, nanos);
                // Parking returns at once while the flag is set, so it is held back until the end.
                interrupted |= Thread.interrupted();
                nanos = look(waiter, mode, stack, obstacles);
            }
        } finally {
            leave(waiter);
            waiter.withdraw();
            if (interrupted) {
                waiter.thread.interrupt();
            }
        }
    }

    /** Gives how long to park, or 0 if the wait is over. */
    private synchronized long look(Waiter waiter, int mode, Stack stack, long obstacles) {
        if (waiter != first) {
            return attempt(mode, stack, obstacles) ? 0 : LATER_POLL_NANOS;
        }
        boolean isPatient = System.nanoTime() - firstSince < PATIENCE_NANOS;
        // Before the attempt, so that a release either lets it succeed or sees the flag.
        state.set(isPatient ? CellState.AWAITED : CellState.AWAITED | CellState.RESERVED);
        if (attempt(mode, stack, obstacles & ~CellState.RESERVED)) {
            return 0;
        }
        return isPatient ? PATIENCE_NANOS : FIRST_POLL_NANOS;
    }

    private synchronized void join(Waiter waiter) {
        if (last == null) {
            firstSince = System.nanoTime();
            first = waiter;
        } else {
            last.next = waiter;
        }
        waiter.previous = last;
        last = waiter;
    }

    private synchronized void leave(Waiter waiter) {
        if (waiter.next == null) {
            last = waiter.previous;
        } else {
            waiter.next.previous = waiter.previous;
        }
        if (waiter != first) {
            waiter.previous.next = waiter.next;
            return;
        }
        first = waiter.next;
        state.unset(CellState.AWAITED | CellState.RESERVED);
        firstSince = System.nanoTime();
        wakeFirst();
    }

    private static boolean isExclusive(int mode) {
        return (mode & ~Cell.LEASE) != Cell.SHARED;
    }

    private static List<Cell> heldByThisThread() {
        List<Cell> held = new ArrayList<>();
        for (Stack stack : StackPool.held()) {
            for (int i = 0; i < stack.objectCount; i++) {
                Cell cell = (Cell) stack.objects[i];
                // A stack lists what it lent once, which is no borrow.
                if (cell.lender != stack || isListedBefore(stack, i)) {
                    held.add(cell);
                }
            }
        }
        return held;
    }

    private static boolean isListedBefore(Stack stack, int index) {
        for (int i = 0; i < index; i++) {
            if (stack.objects[i] == stack.objects[index]) {
                return true;
            }
        }
        return false;
    }
}
