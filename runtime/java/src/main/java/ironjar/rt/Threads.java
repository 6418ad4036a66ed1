package ironjar.rt;

import java.util.concurrent.locks.LockSupport;

/**
 * The threads that Rust spawns. Rust knows no interrupts, so a wait outlasts one and leaves it set
 * for Java.
 */
final class Threads implements Runnable {
    private final long data;
    private final long stackBytes;

    private Threads(long data, long stackBytes) {
        this.data = data;
        this.stackBytes = stackBytes;
    }

    @Override
    public void run() {
        Stack.runThread(data, stackBytes);
    }

    /** Gives a global handle to the running thread, or 0 if the system has no room for one. */
    static long spawn(long data, long stackBytes) {
        long handle = 0;
        try {
            Runnable body = new Threads(data, stackBytes);
            // It inherits the context class loader, as any new thread does.
            Thread thread = new Thread(null, body, "rust", Stack.jvmStackBytes(stackBytes));
            // A Rust process ends with main, whatever its other threads are doing.
            thread.setDaemon(true);
            handle = Handles.newGlobal(thread);
            thread.start();
            return handle;
        } catch (OutOfMemoryError refused) {
            if (handle != 0) {
                Handles.release(handle);
            }
            return 0;
        }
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

    static void sleep(long nanos) {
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
