package ironjar.rt.objects;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * A thread that waits for a cell. Only waiting threads can be in a deadlock, so only they say what they
 * hold. This class's lock guards that graph, and a waiter that holds nothing never takes it.
 */
final class Waiter {
    enum Cycle {
        NONE,

        /** It ends when a reader in it overtakes a queued writer. */
        THROUGH_QUEUES,

        /** It ends only when a thread in it gives up. */
        OF_BORROWS
    }

    final Thread thread = Thread.currentThread();

    /** Its neighbours in the cell's queue. */
    Waiter previous;

    Waiter next;

    private final BorrowQueue wanted;
    private final boolean isExclusive;
    private final List<Cell> held;
    private boolean hasWokenOthers;

    Waiter(BorrowQueue wanted, boolean isExclusive, List<Cell> held) {
        this.wanted = wanted;
        this.isExclusive = isExclusive;
        this.held = held;
    }

    void publish() {
        for (Cell cell : held) {
            BorrowQueue queue = cell.queue();
            synchronized (Waiter.class) {
                queue.waitingHolders.add(this);
            }
        }
    }

    void withdraw() {
        for (Cell cell : held) {
            BorrowQueue queue = cell.queue();
            synchronized (Waiter.class) {
                queue.waitingHolders.remove(this);
            }
        }
    }

    Cycle findCycle() {
        if (held.isEmpty()) {
            return Cycle.NONE;
        }
        synchronized (Waiter.class) {
            Set<Waiter> awaited = awaited(true);
            if (!awaited.contains(this)) {
                return Cycle.NONE;
            }
            Cycle cycle = awaited(false).contains(this) ? Cycle.OF_BORROWS : Cycle.THROUGH_QUEUES;
            if (cycle == Cycle.OF_BORROWS && !isLender()) {
                // Under the lock, so that no second thread gives up for the same cycle.
                withdraw();
            } else if (!hasWokenOthers) {
                // It may be another's part to end the cycle.
                hasWokenOthers = true;
                for (Waiter other : awaited) {
                    LockSupport.unpark(other.thread);
                }
            }
            return cycle;
        }
    }

    /** A lender that waits for its loan cannot give up. */
    private boolean isLender() {
        return (wanted.cell.state.bits & CellState.REVOKED) != 0;
    }

    /** The waiters that this one waits for, directly or not. */
    private Set<Waiter> awaited(boolean throughQueues) {
        Set<Waiter> found = new HashSet<>();
        Deque<Waiter> pending = new ArrayDeque<>();
        for (Waiter waiter = this; waiter != null; waiter = pending.poll()) {
            if (throughQueues || waiter.conflictsWithHolders()) {
                for (Waiter holder : waiter.wanted.waitingHolders) {
                    if (found.add(holder)) {
                        pending.add(holder);
                    }
                }
            }
        }
        return found;
    }

    private boolean conflictsWithHolders() {
        return isExclusive || !wanted.cell.sharesFreely() || (wanted.cell.state.bits & CellState.EXCLUSIVE) != 0;
    }
}
