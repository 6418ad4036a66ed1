package ironjar.rt.kotlin;

import ironjar.rt.futures.Workers;
import java.util.concurrent.Executor;
import kotlin.Unit;
import kotlin.coroutines.Continuation;
import kotlin.coroutines.ContinuationInterceptor;
import kotlin.coroutines.CoroutineContext;

/** Polls a future where its Kotlin caller runs, and with that caller's context. */
final class Dispatch implements Executor {
    /** An array, since a value of our own class would keep the loader alive. */
    private static final ThreadLocal<Object[]> CONTEXT = ThreadLocal.withInitial(() -> new Object[1]);

    private final CoroutineContext context;

    Dispatch(CoroutineContext context) {
        this.context = context;
    }

    /** That of the coroutine for which this thread is polling, or null. */
    static CoroutineContext currentContext() {
        return (CoroutineContext) CONTEXT.get()[0];
    }

    static Object swapContext(Object context) {
        Object[] holder = CONTEXT.get();
        Object old = holder[0];
        holder[0] = context;
        return old;
    }

    @Override
    public void execute(Runnable poll) {
        Hop hop = new Hop(poll);
        ContinuationInterceptor dispatcher = context.get(ContinuationInterceptor.Key);
        try {
            (dispatcher == null ? hop : dispatcher.interceptContinuation(hop)).resumeWith(Unit.INSTANCE);
        } catch (RuntimeException refused) {
            // The future must still be polled, or else dropped.
            Workers.POOL.execute(hop);
        } finally {
            hop.waker = null;
        }
    }

    private final class Hop implements Continuation<Object>, Runnable {
        private final Runnable poll;

        /** The thread that is inside the wake. No other can read itself here. */
        Thread waker = Thread.currentThread();

        Hop(Runnable poll) {
            this.poll = poll;
        }

        @Override
        public CoroutineContext getContext() {
            return context;
        }

        @Override
        public void resumeWith(Object ignored) {
            if (waker == Thread.currentThread()) {
                Workers.POOL.execute(this);
            } else {
                run();
            }
        }

        @Override
        public void run() {
            Object outer = swapContext(context);
            try {
                poll.run();
            } finally {
                swapContext(outer);
            }
        }
    }
}
