package ironjar.rt.kotlin;

import java.util.concurrent.CompletableFuture;
import kotlin.ResultKt;
import kotlin.coroutines.Continuation;
import kotlin.coroutines.CoroutineContext;
import kotlin.coroutines.EmptyCoroutineContext;

/** One call of a suspend function. It starts on the calling thread, as any call does. */
final class SuspendCall implements Continuation<Object> {
    private final CoroutineContext context;
    private final CompletableFuture<Object> result = new CompletableFuture<>();

    SuspendCall() {
        CoroutineContext inherited = Dispatch.currentContext();
        CoroutineContext base = inherited != null ? inherited : EmptyCoroutineContext.INSTANCE;
        context = Jobs.ARE_PRESENT ? Jobs.Present.withNewJob(base) : base;
    }

    static Object create() {
        return new SuspendCall();
    }

    static Object stageOf(Object call, Object returned) {
        return ((SuspendCall) call).follow(returned, Conversions.NONE);
    }

    CompletableFuture<Object> follow(Object returned, int conversion) {
        if (returned != Suspension.SUSPENDED) {
            // Not as a Kotlin Result, which a function may well return.
            finish();
            result.complete(returned);
        }
        CompletableFuture<Object> converted =
                conversion == Conversions.NONE ? result : result.thenApply(it -> Conversions.toJava(it, conversion));
        if (Jobs.ARE_PRESENT && !converted.isDone()) {
            converted.whenComplete((value, failure) -> {
                if (failure != null) {
                    Jobs.Present.cancel(context);
                }
            });
        }
        return converted;
    }

    @Override
    public CoroutineContext getContext() {
        return context;
    }

    @Override
    public void resumeWith(Object outcome) {
        finish();
        try {
            ResultKt.throwOnFailure(outcome);
        } catch (Throwable thrown) {
            result.completeExceptionally(thrown);
            return;
        }
        result.complete(outcome);
    }

    private void finish() {
        if (Jobs.ARE_PRESENT) {
            Jobs.Present.complete(context);
        }
    }
}
