package ironjar.rt.threads;

import ironjar.rt.boot.Program;
import ironjar.rt.convert.Text;
import ironjar.rt.faults.Abandonment;
import ironjar.rt.faults.Faults;
import ironjar.rt.faults.Reserve;
import ironjar.rt.stack.Extension;
import ironjar.rt.stack.Handles;
import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/**
 * The threads that Rust spawns. Rust knows no interrupts, so a wait outlasts one and leaves it set
 * for Java.
 */
public final class Threads implements Runnable {
    private final long data;
    private final long stackBytes;

    /** Where the call that spawned it hears that it was abandoned. */
    private final AtomicReference<Throwable> failure;

    Threads(long data, long stackBytes, AtomicReference<Throwable> failure) {
        this.data = data;
        this.stackBytes = stackBytes;
        this.failure = failure;
    }

    @Override
    public void run() {
        try {
            runRust();
        } catch (Throwable thrown) {
            // It will never say that it has finished, nor drop the channels that it owns.
            failure.set(thrown);
            Futex.wakeEveryone();
            Faults.threadFailed(thrown, false);
        } finally {
            Abandonment.noteThreadEnd();
        }
    }

    private void runRust() throws Throwable {
        Stack stack = borrowPatiently();
        stack.isRustThread = true;
        try {
            stack.use(null);
            stack.limit(stackBytes);
            Program.threadStart(data, stack.top);
            ThreadLocals.evictCurrent();
            stack.checkNotAbandoned();
            Program.threadExit(stack.top);
            ThreadLocals.freeCurrent();
        } catch (Throwable thrown) {
            stack.isRustThread = false;
            stack.limit(StackPool.STACK_BYTES);
            throw stack.fail(thrown);
        }
        stack.isRustThread = false;
        stack.limit(StackPool.STACK_BYTES);
        stack.release();
    }

    private static Stack borrowPatiently() {
        for (int attempt = 0; ; attempt++) {
            try {
                return StackPool.borrowSpare(Thread.currentThread());
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
    }

    /** Gives a global handle to the running thread, or 0 if the system has no room for one. */
    static long spawn(long data, long stackBytes, long sp) {
        Stack stack = Stack.of(sp);
        long handle = 0;
        Abandonment.noteThreadStart();
        try {
            if (stack.threadFailure == null) {
                stack.isChanged = true;
                stack.threadFailure = new AtomicReference<>();
            }
            Runnable body = new Threads(data, stackBytes, stack.threadFailure);
            Thread thread = new Thread(null, body, "rust", Stack.jvmStackBytes(stackBytes));
            thread.setContextClassLoader(Extension.caller().getContextClassLoader());
            // A Rust process ends with main, whatever its other threads are doing.
            thread.setDaemon(true);
            handle = Handles.newGlobal(thread);
            thread.start();
            return handle;
        } catch (OutOfMemoryError refused) {
            Handles.release(handle);
            Abandonment.noteThreadEnd();
            return 0;
        }
    }

    static boolean hasEnded(long handle) {
        return !((Thread) Handles.get(handle)).isAlive();
    }

    static void join(long handle) {
        Thread thread = (Thread) Handles.get(handle);
        boolean interrupted = false;
        while (true) {
            try {
                thread.join();
                break;
            } catch (InterruptedException interrupt) {
                interrupted = true;
            }
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    public static void sleep(long nanos) {
        long start = System.nanoTime();
        boolean interrupted = false;
        for (long left = nanos; left > 0; left = nanos - (System.nanoTime() - start)) {
            // Unlike Thread.sleep, this does not round to milliseconds.
            LockSupport.parkNanos(left);
            interrupted |= Thread.interrupted();
        }
        if (interrupted) {
            Thread.currentThread().interrupt();
        }
    }

    static void setName(long name, long length) {
        Thread.currentThread().setName(Text.decode(name, length));
    }

    static void yieldNow() {
        Thread.yield();
    }

    static int processors() {
        return Runtime.getRuntime().availableProcessors();
    }
}
