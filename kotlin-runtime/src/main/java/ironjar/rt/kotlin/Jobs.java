package ironjar.rt.kotlin;

import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import kotlin.Unit;
import kotlin.coroutines.ContinuationInterceptor;
import kotlin.coroutines.CoroutineContext;
import kotlinx.coroutines.CompletableJob;
import kotlinx.coroutines.Dispatchers;
import kotlinx.coroutines.Job;
import kotlinx.coroutines.JobKt;

/** Cancellation, which only kotlinx.coroutines has. Suspend functions work without that library too. */
final class Jobs {
    static final boolean ARE_PRESENT = arePresent();

    private Jobs() {}

    private static boolean arePresent() {
        try {
            return Job.class.isInterface();
        } catch (NoClassDefFoundError absent) {
            return false;
        }
    }

    /** Loaded only if {@link #ARE_PRESENT}. */
    static final class Present {
        private Present() {}

        /** Gives what removes the handler, or null if the context cannot be cancelled. */
        static Runnable onCancellation(CoroutineContext context, Consumer<Throwable> handler) {
            Job job = context.get(Job.Key);
            if (job == null) {
                return null;
            }
            return job.invokeOnCompletion(true, true, cause -> {
                if (cause != null) {
                    handler.accept(job.getCancellationException());
                }
                return Unit.INSTANCE;
            })::dispose;
        }

        static void ensureActive(CoroutineContext context) {
            JobKt.ensureActive(context);
        }

        /** The job has no parent: it is Rust that cancels the call, by dropping its future. */
        static CoroutineContext withNewJob(CoroutineContext inherited) {
            CoroutineContext context = inherited.plus(JobKt.Job(null));
            return context.get(ContinuationInterceptor.Key) != null ? context : context.plus(Dispatchers.getDefault());
        }

        static void complete(CoroutineContext context) {
            ((CompletableJob) context.get(Job.Key)).complete();
        }

        static void cancel(CoroutineContext context) {
            context.get(Job.Key).cancel(new CancellationException("Rust dropped the future of this call"));
        }
    }
}
