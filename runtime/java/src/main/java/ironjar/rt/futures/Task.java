package ironjar.rt.futures;

import ironjar.rt.faults.Reserve;
import ironjar.rt.objects.RustClosure;
import java.util.concurrent.Executor;

/**
 * Polls one Rust future or stream, on one thread at a time. Its monitor guards its state, and nothing is
 * called inside it.
 *
 * <p>A wake never polls, as the waker may hold a lock that the future needs. A future is dropped before
 * its promise completes, so whoever is resumed finds its borrows and locks released.
 */
public final class Task implements Runnable {
    private enum State {
        /** A stream that nobody has asked for an item. */
        RESTING,
        PENDING,
        SCHEDULED,
        POLLING,
        /** Woken during a poll. */
        NOTIFIED,
        ENDED
    }

    /** A call takes this task, and gives the cell if it is pending, and this task at the end of a stream. */
    private final RustClosure work;

    private final boolean isStream;
    private State state;
    private Promise promise;
    private Executor executor;

    /** Why it is to end, once the current poll has. */
    private Throwable abortedBy;

    /** A stream's latest item. */
    volatile Object item;

    private Task(Object cell, boolean isStream) {
        work = RustClosure.around(cell);
        this.isStream = isStream;
        state = isStream ? State.RESTING : State.POLLING;
    }

    /** A future counts as being polled until {@link #adopt}. */
    static Object create(Object cell, boolean isStream) {
        return new Task(cell, isStream);
    }

    static void wake(Object task) {
        ((Task) task).wake();
    }

    /** Takes over a future from the call that made it. */
    public Promise adopt(Executor pollsOn) {
        Promise made = new Promise(this);
        synchronized (this) {
            promise = made;
            executor = pollsOn;
        }
        afterPending();
        return made;
    }

    /** Asks a stream for an item, and polls it on this thread first. Gives null if it has ended. */
    Promise request(Executor pollsOn) {
        Promise made = new Promise(this);
        State before;
        synchronized (this) {
            before = state;
            if (before == State.RESTING) {
                state = State.POLLING;
                promise = made;
                executor = pollsOn;
            }
        }
        if (before == State.ENDED) {
            return null;
        }
        if (before != State.RESTING) {
            throw new IllegalStateException("the Rust stream has not answered the previous request yet");
        }
        poll();
        return made;
    }

    /** Drops the Rust value now, or when the current poll ends, and then fails the promise. */
    public void abort(Throwable cause) {
        synchronized (this) {
            if (state == State.ENDED || abortedBy != null) {
                return;
            }
            abortedBy = cause;
            if (state == State.POLLING || state == State.NOTIFIED) {
                return;
            }
            state = State.ENDED;
        }
        end(null, cause);
    }

    @Override
    public void run() {
        synchronized (this) {
            if (state != State.SCHEDULED) {
                return;
            }
            state = State.POLLING;
        }
        poll();
    }

    private void wake() {
        Executor target;
        synchronized (this) {
            if (state != State.PENDING) {
                state = state == State.POLLING ? State.NOTIFIED : state;
                return;
            }
            state = State.SCHEDULED;
            target = executor;
        }
        // A wake that got lost would leave the future waiting for ever, and a second one is harmless.
        for (int attempt = 0; ; attempt++) {
            try {
                target.execute(this);
                return;
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
    }

    private void poll() {
        Object result;
        try {
            result = work.callForObject(0, 0, 0, 0, 0, 0, this, null, null, null, null, null);
        } catch (Throwable thrown) {
            end(null, thrown);
            return;
        }
        if (result == work.cell) {
            afterPending();
        } else if (!isStream) {
            end(result, null);
        } else if (result == this) {
            end(false, null);
        } else {
            afterItem(result);
        }
    }

    private void afterPending() {
        Throwable cause;
        boolean isNotified;
        synchronized (this) {
            cause = abortedBy;
            isNotified = state == State.NOTIFIED;
            state = cause != null ? State.ENDED : State.PENDING;
        }
        if (cause != null) {
            end(null, cause);
        } else if (isNotified) {
            wake();
        }
    }

    private void afterItem(Object made) {
        Throwable cause;
        Promise answered = null;
        item = made;
        synchronized (this) {
            cause = abortedBy;
            state = cause != null ? State.ENDED : State.RESTING;
            if (cause == null) {
                answered = promise;
                promise = null;
                executor = null;
            }
        }
        if (cause != null) {
            end(null, cause);
        } else {
            answered.settle(true, null);
        }
    }

    /** With no promise to fail, it throws what the Drop does. */
    private void end(Object value, Throwable failure) {
        Promise answered;
        synchronized (this) {
            state = State.ENDED;
            answered = promise;
            promise = null;
            executor = null;
        }
        Throwable outcome = failure;
        try {
            work.close();
        } catch (Throwable thrown) {
            if (answered == null) {
                throw thrown;
            }
            if (outcome == null) {
                outcome = thrown;
            } else if (outcome != thrown && !(thrown instanceof OutOfMemoryError)) {
                outcome.addSuppressed(thrown);
            }
        }
        if (answered != null) {
            answered.settle(value, outcome);
        }
    }
}
