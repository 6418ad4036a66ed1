package ironjar.rt.threads;

import ironjar.rt.faults.Abandonment;
import ironjar.rt.faults.DeadLocks;
import ironjar.rt.faults.Faults;
import ironjar.rt.memory.Atomics;
import ironjar.rt.stack.Stack;
import java.util.concurrent.locks.LockSupport;

/**
 * Waiting on a 32-bit word of memory. An instance is a waiter, or the head of a circular queue of
 * them, whose monitor guards the links.
 *
 * <p>Any call may throw StackOverflowError. So the locks are monitors, which the JVM releases; links
 * change only in methods that call nothing; and a settled waiter that stays queued takes no wake-up.
 */
public final class Futex {
    private static final long FOREVER = Long.MAX_VALUE;
    private static final long POLL_NANOS = 10_000_000;
    private static final long ANY_ADDRESS = 0;
    private static final int QUEUE_BITS = 7;

    private static volatile int generalWakeUps;

    /** Made at first use: a static initialiser that overflows the stack fails for good. */
    private static volatile Futex[] queues;

    private final long address;
    private final Thread thread;
    private Futex previous = this;
    private Futex next = this;

    /** Woken, or no longer waiting. Written under the queue's monitor. */
    private volatile boolean settled;

    private Futex(long address, Thread thread) {
        this.address = address;
        this.thread = thread;
    }

    /**
     * Sleeps if the word holds {@code expected}. False means that the time ran out.
     *
     * <p>If a thread that this call spawned was abandoned, the call may be waiting for it, and may have lent it
     * data that is now half updated. So it is abandoned too.
     */
    static boolean await(long address, int expected, long timeoutNanos, long sp) {
        int wakeUps = generalWakeUps;
        Stack stack = Stack.of(sp);
        stack.isChanged = true;
        stack.hasWaited = true;
        Throwable failure = stack.threadFailure == null ? null : stack.threadFailure.get();
        if (failure != null) {
            throw Faults.abandoned(failure);
        }
        return sleep(address, expected, timeoutNanos, wakeUps);
    }

    /** Also returns once {@link DeadLocks} has more than so many entries. */
    static void awaitLock(long address, int expected, int deaths) {
        int wakeUps = generalWakeUps;
        long timeoutNanos = Abandonment.markLateLocks() ? FOREVER : POLL_NANOS;
        if (deaths == DeadLocks.deaths()) {
            sleep(address, expected, timeoutNanos, wakeUps);
        }
    }

    /** Makes every waiter look again. */
    public static void wakeEveryone() {
        synchronized (Futex.class) {
            generalWakeUps++;
        }
        Futex[] all = queues;
        for (int i = 0; all != null && i < all.length; i++) {
            wakeIn(all[i], ANY_ADDRESS, Integer.MAX_VALUE);
        }
    }

    private static boolean sleep(long address, int expected, long timeoutNanos, int wakeUps) {
        Futex queue;
        Futex waiter;
        try {
            queue = queueFor(address);
            waiter = new Futex(address, Thread.currentThread());
        } catch (OutOfMemoryError noHeap) {
            // Any wait may end for no reason.
            Threads.sleep(Math.min(timeoutNanos, POLL_NANOS));
            return timeoutNanos > POLL_NANOS;
        }
        synchronized (queue) {
            // A waker changes the word before it takes this monitor, so no wake-up is missed.
            if (Atomics.loadInt(address) != expected || wakeUps != generalWakeUps) {
                return true;
            }
            waiter.insertBefore(queue);
        }
        boolean woken;
        try {
            waiter.park(timeoutNanos);
        } finally {
            woken = waiter.settled;
            if (!woken) {
                synchronized (queue) {
                    woken = waiter.settled;
                    waiter.settled = true;
                    waiter.unlink();
                }
            }
        }
        return woken;
    }

    /** Wakes up to {@code limit} of the word's waiters, oldest first, and gives their number. */
    static int wake(long address, int limit) {
        try {
            return wakeIn(queueFor(address), address, limit);
        } catch (OutOfMemoryError noQueues) {
            return 0;
        }
    }

    private static int wakeIn(Futex queue, long address, int limit) {
        int count = 0;
        synchronized (queue) {
            Futex waiter = queue.next;
            while (waiter != queue && count < limit) {
                Futex following = waiter.next;
                if (waiter.address == address || address == ANY_ADDRESS) {
                    count += waiter.settled ? 0 : 1;
                    waiter.settled = true;
                    // Before unlinking, so that if this overflows, the next waker finishes the job.
                    LockSupport.unpark(waiter.thread);
                    waiter.unlink();
                }
                waiter = following;
            }
        }
        return count;
    }

    private static Futex queueFor(long address) {
        if (queues == null) {
            createQueues();
        }
        return queues[(int) (address * 0x9E3779B97F4A7C15L >>> (Long.SIZE - QUEUE_BITS))];
    }

    private static synchronized void createQueues() {
        if (queues == null) {
            Futex[] created = new Futex[1 << QUEUE_BITS];
            for (int i = 0; i < created.length; i++) {
                created[i] = new Futex(0, null);
            }
            queues = created;
        }
    }

    private void park(long timeoutNanos) {
        long start = timeoutNanos == FOREVER ? 0 : System.nanoTime();
        long left = timeoutNanos;
        boolean interrupted = false;
        while (!settled && left > 0) {
            if (timeoutNanos == FOREVER) {
                LockSupport.park(this);
            } else {
                LockSupport.parkNanos(this, left);
                left = timeoutNanos - (System.nanoTime() - start);
            }
            // Parking returns at once while the flag is set, so it is held back until the end.
            interrupted |= Thread.interrupted();
        }
        if (interrupted) {
            thread.interrupt();
        }
    }

    private void insertBefore(Futex successor) {
        previous = successor.previous;
        next = successor;
        previous.next = this;
        successor.previous = this;
    }

    /** Does nothing the second time. */
    private void unlink() {
        previous.next = next;
        next.previous = previous;
        previous = this;
        next = this;
    }
}
