package ironjar.rt.objects;

import ironjar.rt.boot.Resources;
import ironjar.rt.faults.Reserve;
import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import ironjar.rt.threads.ThreadLocals;
import ironjar.rt.threads.Threads;
import java.lang.ref.Reference;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * Frees collected objects, on a thread that holds no lock. A permanent thread or a Cleaner would keep
 * the class loader alive, so a finalizer tells of each collection and starts a daemon thread, which soon ends.
 */
final class Sweeper implements Runnable {
    private static final long QUIET_MILLIS = 50;
    private static final int MAX_ROUNDS = 4;
    private static final AtomicInteger RUNNING = new AtomicInteger();

    /** Reachable for exactly as long as the loader is. */
    private static Object loaderWatch;

    /** Whether a sentinel or its thread exists. */
    private static volatile boolean isWatching;

    /** From then on a new sentinel would revive the loader, and might run after its memory is gone. */
    private static volatile boolean isLoaderGone;

    /** A collected object that is already off the queue, or null. */
    private static Reference<?> unswept;

    private final boolean resumesWatch;

    private Sweeper(boolean resumesWatch) {
        this.resumesWatch = resumesWatch;
    }

    static void watchLoader() {
        loaderWatch = new LoaderWatch();
    }

    static void watchForCollections() {
        if (!isWatching) {
            synchronized (Sweeper.class) {
                if (!isWatching) {
                    new Sentinel();
                    isWatching = true;
                }
            }
        }
    }

    /** Sweeps now, beside any sweep that is running. Gives null if the system has no room for a thread. */
    static Thread startExtra() {
        return start(false);
    }

    /** Finalizers may be off, or far behind. */
    static synchronized void startIfNeeded() {
        if (RUNNING.get() == 0 && (unswept != null || (unswept = Collector.QUEUE.poll()) != null)) {
            start(false);
        }
    }

    private static synchronized Reference<?> takeUnswept() {
        Reference<?> taken = unswept;
        unswept = null;
        return taken;
    }

    /** Waits for the sweeps that are running, unless a Drop holds one up for this long. */
    static void awaitIdle(long millis) {
        for (long waited = 0; RUNNING.get() > 0 && waited < millis; waited++) {
            Threads.sleep(1_000_000);
        }
    }

    private static Thread start(boolean resumesWatch) {
        RUNNING.incrementAndGet();
        try {
            long stackBytes = Stack.jvmStackBytes(StackPool.STACK_BYTES);
            Thread thread = new Thread(null, new Sweeper(resumesWatch), "rust-drop", stackBytes);
            thread.setDaemon(true);
            thread.setPriority(Thread.NORM_PRIORITY);
            thread.setContextClassLoader(Sweeper.class.getClassLoader());
            thread.start();
            return thread;
        } catch (OutOfMemoryError refused) {
            RUNNING.decrementAndGet();
            return null;
        }
    }

    @Override
    public void run() {
        try {
            // No sentinel tells of a collection that comes while this runs. The rounds are few, as the
            // loader cannot go meanwhile.
            for (int round = 0; round < MAX_ROUNDS; round++) {
                Reference<Object> canary = new WeakReference<>(new Object());
                Collector.freeUntilQuiet(takeUnswept(), QUIET_MILLIS);
                if (Stack.threadsWithGarbage != 0) {
                    ThreadLocals.reap();
                }
                if (canary.get() != null) {
                    break;
                }
            }
        } catch (OutOfMemoryError noHeap) {
            // The next collection starts another.
        } catch (NoClassDefFoundError missing) {
            if (!Resources.isDueToClosing(missing)) {
                throw missing;
            }
        } finally {
            RUNNING.decrementAndGet();
            if (resumesWatch) {
                resumeWatch();
            }
        }
    }

    private static void resumeWatch() {
        isWatching = false;
        for (int attempt = 0; !isLoaderGone && !isWatching && Collector.tracked() > 0; attempt++) {
            try {
                watchForCollections();
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
    }

    /** Unreachable from the start, so the next collection finalizes it. */
    private static final class Sentinel {
        @Override
        protected void finalize() {
            if (!isLoaderGone && (Collector.tracked() == 0 || start(true) == null)) {
                resumeWatch();
            }
        }
    }

    /** Its thread keeps the loader, and so the memory, for one last sweep. */
    private static final class LoaderWatch {
        @Override
        protected void finalize() {
            isLoaderGone = true;
            if (Collector.tracked() > 0) {
                start(false);
            }
        }
    }
}
