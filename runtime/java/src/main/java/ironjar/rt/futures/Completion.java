package ironjar.rt.futures;

import ironjar.rt.convert.Values;
import ironjar.rt.objects.RustClosure;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Future;
import java.util.function.BiConsumer;

/** A stage that Rust awaits. Whoever takes the waker out of it closes that. */
public final class Completion implements BiConsumer<Object, Throwable> {
    private final CompletionStage<?> stage;
    private RustClosure waker;
    private Object value;
    private Throwable failure;
    private volatile boolean isDone;

    private Completion(CompletionStage<?> stage) {
        this.stage = stage;
    }

    static Object checked(Object stage) {
        return CompletionStage.class.cast(Values.nonNull(stage, "a CompletionStage"));
    }

    static Object of(Object stage) {
        Completion completion = new Completion((CompletionStage<?>) checked(stage));
        completion.stage.whenComplete(completion);
        return completion;
    }

    static boolean isDone(Object completion) {
        return ((Completion) completion).isDone;
    }

    /** Replaces the waker. False means that the stage has completed, so that no wake will come. */
    static boolean listen(Object object, Object cell) {
        Completion completion = (Completion) object;
        RustClosure unused = cell == null ? null : RustClosure.around(cell);
        boolean isPending;
        synchronized (completion) {
            isPending = !completion.isDone;
            if (isPending) {
                RustClosure old = completion.waker;
                completion.waker = unused;
                unused = old;
            }
        }
        if (unused != null) {
            unused.close();
        }
        return isPending;
    }

    static Object result(Object object) throws Throwable {
        Completion completion = (Completion) object;
        if (completion.failure != null) {
            throw unwrapped(completion.failure);
        }
        return completion.value;
    }

    static void abandon(Object completion, boolean cancels) {
        if (listen(completion, null) && cancels) {
            cancel(((Completion) completion).stage);
        }
    }

    public static void cancel(CompletionStage<?> stage) {
        try {
            // The JDK's HTTP client stops a request only if it may interrupt.
            (stage instanceof Future ? (Future<?>) stage : stage.toCompletableFuture()).cancel(true);
        } catch (UnsupportedOperationException readOnly) {
            // Its owner does not let others cancel it.
        }
    }

    /** A dependent stage wraps the failure of its source. */
    public static Throwable unwrapped(Throwable failure) {
        return failure instanceof CompletionException && failure.getCause() != null ? failure.getCause() : failure;
    }

    @Override
    public void accept(Object result, Throwable thrown) {
        RustClosure taken;
        synchronized (this) {
            value = result;
            failure = thrown;
            isDone = true;
            taken = waker;
            waker = null;
        }
        if (taken != null) {
            try (RustClosure closing = taken) {
                closing.callForWord(0, 0, 0, 0, 0, 0, null, null, null, null, null, null);
            }
        }
    }
}
