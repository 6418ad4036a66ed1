package ironjar.rt.kotlin;

import ironjar.rt.futures.Completion;
import ironjar.rt.futures.Promise;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import kotlin.ResultKt;
import kotlin.coroutines.Continuation;
import kotlin.coroutines.intrinsics.IntrinsicsKt;

/** A coroutine's wait for one stage. */
final class Suspension implements BiConsumer<Object, Throwable> {
    static final Object SUSPENDED = IntrinsicsKt.getCOROUTINE_SUSPENDED();
    private static final Object UNDECIDED = new Object();

    private final Continuation<Object> caller;
    private final int conversion;

    /** {@link #UNDECIDED}, and then whichever comes first: {@link #SUSPENDED}, or a Kotlin {@code Result}. */
    private final AtomicReference<Object> outcome = new AtomicReference<>(UNDECIDED);

    private Runnable stopWatching;

    Suspension(Continuation<Object> caller, int conversion) {
        this.caller = caller;
        this.conversion = conversion;
    }

    Object await(CompletionStage<?> stage) {
        boolean isReady = stage instanceof CompletableFuture && ((CompletableFuture<?>) stage).isDone();
        CompletionStage<?> awaited = stage;
        if (!isReady && Jobs.ARE_PRESENT) {
            awaited = stage instanceof Promise ? watch((Promise) stage) : watch(stage);
        }
        awaited.whenComplete(this);
        if (outcome.compareAndSet(UNDECIDED, SUSPENDED)) {
            return SUSPENDED;
        }
        ResultKt.throwOnFailure(outcome.get());
        return outcome.get();
    }

    /** A cancelled caller goes on only once the future is dropped. */
    private CompletionStage<?> watch(Promise promise) {
        stopWatching = Jobs.Present.onCancellation(caller.getContext(), promise.task::abort);
        return promise;
    }

    /** A cancelled caller goes on at once, even if the stage cannot be cancelled. */
    private CompletionStage<?> watch(CompletionStage<?> stage) {
        CompletableFuture<Object> first = new CompletableFuture<>();
        stopWatching = Jobs.Present.onCancellation(caller.getContext(), cause -> {
            first.completeExceptionally(cause);
            Completion.cancel(stage);
        });
        stage.whenComplete((value, failure) -> {
            if (failure == null) {
                first.complete(value);
            } else {
                first.completeExceptionally(failure);
            }
        });
        return first;
    }

    @Override
    public void accept(Object value, Throwable failure) {
        if (stopWatching != null) {
            stopWatching.run();
        }
        Object result;
        try {
            result = failure == null
                    ? Conversions.toKotlin(value, conversion)
                    : ResultKt.createFailure(Completion.unwrapped(failure));
        } catch (RuntimeException wrongClass) {
            result = ResultKt.createFailure(wrongClass);
        }
        if (!outcome.compareAndSet(UNDECIDED, result)) {
            IntrinsicsKt.intercepted(caller).resumeWith(result);
        }
    }
}
