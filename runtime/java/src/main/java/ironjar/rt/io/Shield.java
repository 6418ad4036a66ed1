package ironjar.rt.io;

import ironjar.rt.boot.Reflection;
import ironjar.rt.boot.Settings;
import java.util.concurrent.Callable;
import java.util.concurrent.Executor;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.ToLongFunction;

/**
 * Runs a call on a thread that nobody interrupts. Before JDK 11, and on Android, an interrupt closes even
 * a socket that does not block, and the streams of {@code Files}.
 */
public final class Shield implements Runnable {
    private static int jdk;
    private static Executor threads;

    private final Callable<Long> call;
    private long result;
    private Throwable failure;
    private boolean isDone;

    private Shield(Callable<Long> call) {
        this.call = call;
    }

    public static boolean isNeeded() {
        if (jdk == 0) {
            jdk = Settings.jdk();
        }
        return jdk < 11;
    }

    public static ToLongFunction<Callable<Long>> ifNeeded() {
        return isNeeded() ? Shield::call : null;
    }

    /** It throws what the call throws. */
    public static long call(Callable<Long> call) {
        Shield shield = new Shield(call);
        threads().execute(shield);
        return shield.await();
    }

    /** They end when idle, so none keeps the class loader alive. */
    private static synchronized Executor threads() {
        if (threads == null) {
            threads = new ThreadPoolExecutor(
                    0, Integer.MAX_VALUE, 1, TimeUnit.SECONDS, new SynchronousQueue<>(), work -> {
                        Thread thread = new Thread(work, "rust-io");
                        thread.setDaemon(true);
                        return thread;
                    });
        }
        return threads;
    }

    @Override
    public void run() {
        try {
            result = call.call();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        synchronized (this) {
            isDone = true;
            notify();
        }
    }

    /** It must not end early, as the call may be using Rust's memory. */
    private synchronized long await() {
        boolean wasInterrupted = false;
        while (!isDone) {
            wasInterrupted |= Interrupts.waitOn(this, 0);
        }
        Interrupts.restore(wasInterrupted);
        if (failure != null) {
            throw Reflection.rethrow(failure);
        }
        return result;
    }
}
