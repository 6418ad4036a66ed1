package ironjar.rt.stack;

import ironjar.rt.boot.Program;
import ironjar.rt.boot.Reflection;
import java.util.concurrent.locks.LockSupport;

/**
 * A thread with a large stack, on which a deep recursion goes on while its caller's thread waits. Calls into
 * Java are handed back to that one. The two take turns on one shadow stack, and either may ask the other for a
 * call while it serves one.
 */
public final class Extension extends Thread {
    /** An idle one soon ends, which frees its stack's pages and lets the class loader go. */
    private static final long IDLE_NANOS = 200_000_000;

    /** A callback is often over before a thread could be put to sleep and woken. */
    private static final int SPINS = 20_000;

    private static final long LEAST_RUST_BYTES = 128 << 10;

    /** The number of a message that answers a call. */
    private static final int REPLY = -1;

    private static Extension firstIdle;

    private Extension nextIdle;

    /** The caller's thread; null while this is idle. */
    private volatile Thread home;

    /** The thread that may run. Its write publishes the message. */
    private volatile Thread turn;

    // The message.
    private int number;
    private long frame;
    private long sp;
    private Throwable thrown;

    /** How many calls the caller's thread is waiting for. */
    private int openCalls;

    private Extension() {
        super(null, null, "rust-deep", Stack.jvmStackBytes(Math.max(StackPool.STACK_BYTES / 2, LEAST_RUST_BYTES)));
        setDaemon(true);
        setContextClassLoader(Extension.class.getClassLoader());
    }

    static boolean isCurrent() {
        return currentThread() instanceof Extension;
    }

    /** The thread that Rust believes it is on. */
    public static Thread caller() {
        Thread current = currentThread();
        return current instanceof Extension ? ((Extension) current).home : current;
    }

    /** Readies one for {@link #handOver}, unless the system has no room for a thread. */
    static boolean prepare(Stack stack, long sp) {
        if (stack.extension != null) {
            return true;
        }
        try {
            // Only their own thread can look them up.
            Stack.threadLocals(sp);
            Extension extension = takeIdle();
            if (extension == null) {
                extension = new Extension();
                extension.home = currentThread();
                extension.start();
            }
            stack.extension = extension;
            return true;
        } catch (OutOfMemoryError | SecurityException refused) {
            return false;
        }
    }

    /** Runs {@link Program#resume} on the other thread, and throws what it throws. */
    static void handOver(int number, long frame, long sp) {
        Stack stack = Stack.of(sp);
        Extension extension = stack.extension;
        extension.openCalls++;
        extension.send(number, frame, sp, null);
        Throwable thrown = extension.serveUntilReply();
        if (--extension.openCalls == 0) {
            stack.extension = null;
            extension.becomeIdle();
        }
        if (thrown != null) {
            throw Reflection.rethrow(thrown);
        }
    }

    @Override
    public void run() {
        while (true) {
            for (spin(this); turn != this; ) {
                interrupted();
                LockSupport.parkNanos(this, IDLE_NANOS);
                if (turn != this && retire()) {
                    return;
                }
            }
            serve();
        }
    }

    private void send(int number, long frame, long sp, Throwable thrown) {
        this.number = number;
        this.frame = frame;
        this.sp = sp;
        this.thrown = thrown;
        Thread other = currentThread() == this ? home : this;
        turn = other;
        LockSupport.unpark(other);
    }

    private Throwable serveUntilReply() {
        for (awaitTurn(); number != REPLY; awaitTurn()) {
            serve();
        }
        Throwable result = thrown;
        thrown = null;
        return result;
    }

    private void serve() {
        Throwable failure = null;
        try {
            Program.resume(number, frame, sp);
        } catch (Throwable caught) {
            failure = caught;
        }
        send(REPLY, 0, 0, failure);
    }

    private void awaitTurn() {
        Thread current = currentThread();
        boolean wasInterrupted = false;
        for (spin(current); turn != current; wasInterrupted |= interrupted()) {
            try {
                LockSupport.park(this);
            } catch (StackOverflowError | OutOfMemoryError noRoom) {
                // A virtual thread needs both to wait. It must not leave while the other runs on its stack.
            }
        }
        if (wasInterrupted) {
            current.interrupt();
        }
    }

    private void spin(Thread waiter) {
        int spins = 0;
        while (turn != waiter && spins < SPINS) {
            spins++;
        }
    }

    private static synchronized Extension takeIdle() {
        Extension idle = firstIdle;
        if (idle != null) {
            firstIdle = idle.nextIdle;
            idle.nextIdle = null;
            idle.home = currentThread();
        }
        return idle;
    }

    private void becomeIdle() {
        synchronized (Extension.class) {
            home = null;
            turn = null;
            nextIdle = firstIdle;
            firstIdle = this;
        }
    }

    /** Leaves the list of idle ones, if it is still there. */
    private boolean retire() {
        synchronized (Extension.class) {
            if (home != null) {
                return false;
            }
            if (firstIdle == this) {
                firstIdle = nextIdle;
            }
            for (Extension other = firstIdle; other != null; other = other.nextIdle) {
                if (other.nextIdle == this) {
                    other.nextIdle = nextIdle;
                }
            }
            return true;
        }
    }
}
