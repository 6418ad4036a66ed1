package ironjar.rt.futures;

import ironjar.rt.boot.Launcher;
import ironjar.rt.faults.Faults;
import org.rustlang.runtime.RustFuture;

/** Rust's futures, as Java gets them. It is public for the exported classes, and not for users. */
public final class Futures {
    /** What the first poll threw. */
    public static final class Failure {
        public final Throwable cause;

        private Failure(Throwable cause) {
            this.cause = cause;
        }
    }

    private Futures() {}

    /**
     * Goes on with a future that a shim has polled once.
     *
     * @param polled a {@code Task}, a {@code Failure}, or else the result
     * @return the future
     */
    public static RustFuture<Object> resume(Object polled) {
        if (polled instanceof Task) {
            return ((Task) polled).adopt(Workers.POOL);
        }
        RustFuture<Object> ready = new RustFuture<>();
        if (polled instanceof Failure) {
            ready.completeExceptionally(((Failure) polled).cause);
        } else {
            ready.complete(polled);
        }
        return ready;
    }

    static Object failure(Object cause) {
        return new Failure((Throwable) cause);
    }

    /** Starts a task that has not been polled. */
    static Object start(Object task) {
        Task.wake(task);
        return resume(task);
    }

    /** As {@link #start}, where nobody will ask for the result. */
    static void detach(Object task) {
        Task.wake(task);
        resume(task).whenComplete((nothing, failure) -> {
            // A program's panic hook has reported it.
            if (failure != null && !(Launcher.isProgram() && failure instanceof RuntimeException)) {
                Faults.threadFailed(failure, false);
            }
        });
    }
}
