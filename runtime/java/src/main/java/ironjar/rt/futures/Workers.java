package ironjar.rt.futures;

import ironjar.rt.faults.Reserve;
import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/**
 * The threads that poll futures which have no dispatcher, and the timer. All end when idle, so none keeps
 * the class loader alive. One queue serves them: in a ForkJoinPool, futures that keep waking themselves
 * would starve the rest.
 */
public final class Workers extends Thread {
    private static final long IDLE_MILLIS = 1000;
    private static final int THREADS = Math.max(2, Runtime.getRuntime().availableProcessors());

    public static final ThreadPoolExecutor POOL = new ThreadPoolExecutor(
            THREADS, Integer.MAX_VALUE, IDLE_MILLIS, TimeUnit.MILLISECONDS, new LinkedBlockingQueue<>(),
            work -> new Workers(work, "rust-async"));

    private static final ScheduledThreadPoolExecutor TIMER =
            new ScheduledThreadPoolExecutor(1, work -> new Workers(work, "rust-timer"));

    static {
        POOL.allowCoreThreadTimeOut(true);
        TIMER.setKeepAliveTime(IDLE_MILLIS, TimeUnit.MILLISECONDS);
        TIMER.allowCoreThreadTimeOut(true);
        TIMER.setRemoveOnCancelPolicy(true);
    }

    private Workers(Runnable work, String name) {
        super(null, work, name, Stack.jvmStackBytes(StackPool.STACK_BYTES));
        setDaemon(true);
        setPriority(NORM_PRIORITY);
        setContextClassLoader(Workers.class.getClassLoader());
    }

    /** A full heap ends a pool's thread, and can keep the pool from replacing it. */
    @Override
    public void run() {
        try {
            super.run();
        } catch (OutOfMemoryError ended) {
            for (int attempt = 1; ; attempt++) {
                try {
                    POOL.prestartCoreThread();
                    TIMER.prestartCoreThread();
                    return;
                } catch (OutOfMemoryError noHeap) {
                    Reserve.awaitHeap(noHeap, attempt);
                }
            }
        }
    }

    /** Adds a thread for as long as one of the pool's waits for a future, which the pool may have to poll. */
    static void setBlocked(boolean isBlocked) {
        if (currentThread() instanceof Workers) {
            synchronized (POOL) {
                POOL.setCorePoolSize(POOL.getCorePoolSize() + (isBlocked ? 1 : -1));
            }
        }
    }

    /** A stage that completes after this long. Cancelling it forgets the timer. */
    static Object after(long nanos) {
        CompletableFuture<Object> elapsed = new CompletableFuture<>();
        Future<?> timer = TIMER.schedule(() -> elapsed.complete(null), nanos, TimeUnit.NANOSECONDS);
        elapsed.whenComplete((nothing, cancellation) -> timer.cancel(false));
        return elapsed;
    }
}
