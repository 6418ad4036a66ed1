package ironjar.rt.kotlin;

import java.util.concurrent.CompletableFuture;
import kotlin.coroutines.Continuation;
import kotlinx.coroutines.flow.Flow;
import kotlinx.coroutines.flow.FlowCollector;
import org.rustlang.runtime.RustStream;

/** A flow as a stream. The first request starts the collection, and each emit waits for the next request. */
final class FlowStream implements RustStream<Object>, FlowCollector<Object> {
    private final Flow<?> flow;
    private final int conversion;

    // The monitor guards these.
    private boolean isStarted;
    private boolean isClosed;
    private CompletableFuture<?> collection;
    private CompletableFuture<Boolean> request;
    private CompletableFuture<Object> demand;

    /** The answer to every request after the flow has ended. */
    private final CompletableFuture<Boolean> end = new CompletableFuture<>();

    private volatile Object item;

    private FlowStream(Flow<?> flow, int conversion) {
        this.flow = flow;
        this.conversion = conversion;
    }

    static Object of(Object flow, int conversion) {
        return new FlowStream((Flow<?>) flow, conversion);
    }

    @Override
    public CompletableFuture<Boolean> advance() {
        CompletableFuture<Boolean> made = new CompletableFuture<>();
        CompletableFuture<Object> waiting;
        boolean isFirst;
        synchronized (this) {
            if (isClosed) {
                throw new IllegalStateException("the stream is closed");
            }
            if (end.isDone()) {
                return end;
            }
            request = made;
            waiting = demand;
            demand = null;
            isFirst = !isStarted;
            isStarted = true;
        }
        made.whenComplete((hasItem, failure) -> {
            if (made.isCancelled()) {
                close();
            }
        });
        if (isFirst) {
            start();
        } else if (waiting != null) {
            waiting.complete(null);
        }
        return made;
    }

    private void start() {
        SuspendCall call = new SuspendCall();
        CompletableFuture<?> started;
        try {
            started = call.follow(flow.collect(this, call), Conversions.NONE);
        } catch (Throwable thrown) {
            finish(thrown);
            return;
        }
        boolean wasClosed;
        synchronized (this) {
            collection = started;
            wasClosed = isClosed;
        }
        started.whenComplete((unit, failure) -> finish(failure));
        if (wasClosed) {
            started.cancel(false);
        }
    }

    @Override
    public Object emit(Object value, Continuation<Object> emitter) {
        Jobs.Present.ensureActive(emitter.getContext());
        return Coroutines.await(offer(Conversions.toJava(value, conversion)), emitter, Conversions.UNIT);
    }

    /** Gives what completes when the item after this one is asked for. */
    private CompletableFuture<Object> offer(Object value) {
        CompletableFuture<Object> next = new CompletableFuture<>();
        CompletableFuture<Boolean> answered;
        synchronized (this) {
            answered = request;
            request = null;
            demand = next;
        }
        if (answered == null) {
            // An earlier emit was cancelled while it waited, and the flow went on.
            return next.thenCompose(asked -> offer(value));
        }
        item = value;
        answered.complete(true);
        return next;
    }

    @Override
    public Object current() {
        return item;
    }

    @Override
    public void close() {
        CompletableFuture<?> running;
        synchronized (this) {
            isClosed = true;
            running = collection;
        }
        if (running != null) {
            running.cancel(false);
        }
    }

    private void finish(Throwable failure) {
        CompletableFuture<Boolean> answered;
        synchronized (this) {
            // It has no dependents yet, so this runs no other code.
            answer(end, failure);
            answered = request;
            request = null;
        }
        if (answered != null) {
            answer(answered, failure);
        }
    }

    private static void answer(CompletableFuture<Boolean> request, Throwable failure) {
        if (failure == null) {
            request.complete(false);
        } else {
            request.completeExceptionally(failure);
        }
    }
}
