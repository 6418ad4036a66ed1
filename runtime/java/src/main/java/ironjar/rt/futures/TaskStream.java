package ironjar.rt.futures;

import ironjar.rt.convert.Values;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import org.rustlang.runtime.RustStream;

/** A Rust stream. Its static methods also let Rust read any other. */
public final class TaskStream implements RustStream<Object> {
    private final Task task;
    private volatile boolean isClosed;

    private TaskStream(Task task) {
        this.task = task;
    }

    static Object of(Object task) {
        return new TaskStream((Task) task);
    }

    static Object checked(Object stream) {
        return RustStream.class.cast(Values.nonNull(stream, "a RustStream"));
    }

    static Object advanceOf(Object stream) {
        return ((RustStream<?>) stream).advance();
    }

    static Object currentOf(Object stream) {
        return ((RustStream<?>) stream).current();
    }

    static void closeOf(Object stream) {
        ((RustStream<?>) stream).close();
    }

    @Override
    public CompletableFuture<Boolean> advance() {
        return advance(Workers.POOL);
    }

    @SuppressWarnings("unchecked")
    public CompletableFuture<Boolean> advance(Executor pollsOn) {
        if (isClosed) {
            throw new IllegalStateException("the Rust stream is closed");
        }
        CompletableFuture<?> request = task.request(pollsOn);
        return request == null ? CompletableFuture.completedFuture(false) : (CompletableFuture<Boolean>) request;
    }

    @Override
    public Object current() {
        return task.item;
    }

    @Override
    public void close() {
        if (!isClosed) {
            isClosed = true;
            task.abort(new CancellationException("the Rust stream was closed"));
        }
    }
}
