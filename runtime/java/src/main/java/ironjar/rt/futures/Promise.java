package ironjar.rt.futures;

import ironjar.rt.faults.Reserve;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.rustlang.runtime.RustFuture;

/** What a task completes. If anything else completes it first, the task is aborted. */
public final class Promise extends RustFuture<Object> {
    public final Task task;

    Promise(Task task) {
        this.task = task;
    }

    void settle(Object value, Throwable failure) {
        for (int attempt = 0; !isDone(); attempt++) {
            try {
                if (failure == null) {
                    super.complete(value);
                } else {
                    super.completeExceptionally(failure);
                }
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
    }

    @Override
    public boolean cancel(boolean mayInterruptIfRunning) {
        if (!isDone()) {
            // First, so that dependent stages find the future dropped.
            task.abort(new CancellationException("the Rust future was cancelled"));
        }
        return super.cancel(mayInterruptIfRunning);
    }

    @Override
    public boolean complete(Object value) {
        return super.complete(value) && abortOvertaken();
    }

    @Override
    public boolean completeExceptionally(Throwable failure) {
        return super.completeExceptionally(failure) && abortOvertaken();
    }

    private boolean abortOvertaken() {
        task.abort(new CancellationException("the Rust future was completed from outside"));
        return true;
    }

    @Override
    public Object join() {
        if (isDone()) {
            return super.join();
        }
        Workers.setBlocked(true);
        try {
            return super.join();
        } finally {
            Workers.setBlocked(false);
        }
    }

    @Override
    public Object get() throws InterruptedException, ExecutionException {
        Workers.setBlocked(true);
        try {
            return super.get();
        } finally {
            Workers.setBlocked(false);
        }
    }

    @Override
    public Object get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        Workers.setBlocked(true);
        try {
            return super.get(timeout, unit);
        } finally {
            Workers.setBlocked(false);
        }
    }
}
