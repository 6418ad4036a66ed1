package ironjar.rt.kotlin;

import ironjar.rt.futures.TaskStream;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import kotlin.ResultKt;
import kotlin.Unit;
import kotlin.coroutines.Continuation;
import kotlin.coroutines.jvm.internal.ContinuationImpl;
import kotlinx.coroutines.flow.Flow;
import kotlinx.coroutines.flow.FlowCollector;
import org.rustlang.runtime.RustStream;

/** A stream as a flow. The stream is asked for an item only once the collector has taken the last. */
final class StreamFlow implements Flow<Object> {
    private final Supplier<?> source;
    private final int conversion;

    StreamFlow(Supplier<?> source, int conversion) {
        this.source = source;
        this.conversion = conversion;
    }

    /** For a stream that exists already. */
    static Object once(RustStream<?> stream, int conversion) {
        AtomicReference<Object> unread = new AtomicReference<>(stream);
        Supplier<?> source = () -> {
            Object taken = unread.getAndSet(null);
            if (taken == null) {
                throw new IllegalStateException("this flow is one Rust stream, so it can be collected only once");
            }
            return taken;
        };
        return new StreamFlow(source, conversion);
    }

    @Override
    public Object collect(FlowCollector<? super Object> collector, Continuation<Object> caller) {
        Jobs.Present.ensureActive(caller.getContext());
        return new Collecting((RustStream<?>) source.get(), collector, caller).invokeSuspend(null);
    }

    /** The state machine that kotlinc would write. Only a subclass of its class is resumed by its dispatcher. */
    private final class Collecting extends ContinuationImpl {
        private final RustStream<?> stream;
        private final FlowCollector<? super Object> collector;
        private final Dispatch dispatch = new Dispatch(getContext());

        /** Whether it waits for the stream, and not for the collector. */
        private boolean isAdvancing;

        Collecting(RustStream<?> stream, FlowCollector<? super Object> collector, Continuation<Object> caller) {
            super(caller);
            this.stream = stream;
            this.collector = collector;
        }

        @Override
        protected Object invokeSuspend(Object resumedWith) {
            Object result;
            try {
                result = proceed(resumedWith);
            } catch (Throwable thrown) {
                try {
                    stream.close();
                } catch (Throwable second) {
                    thrown.addSuppressed(second);
                }
                throw thrown;
            }
            if (result != Suspension.SUSPENDED) {
                stream.close();
            }
            return result;
        }

        /** Once a call has suspended, another thread may be here, so nothing is touched after it. */
        private Object proceed(Object resumedWith) {
            ResultKt.throwOnFailure(resumedWith);
            for (Object result = resumedWith; result != Suspension.SUSPENDED; ) {
                isAdvancing = !isAdvancing;
                Jobs.Present.ensureActive(getContext());
                if (isAdvancing) {
                    result = Coroutines.await(advance(), this, Conversions.NONE);
                } else if ((Boolean) result) {
                    result = collector.emit(Conversions.toKotlin(stream.current(), conversion), this);
                } else {
                    return Unit.INSTANCE;
                }
            }
            return Suspension.SUSPENDED;
        }

        private Object advance() {
            Object outer = Dispatch.swapContext(getContext());
            try {
                return stream instanceof TaskStream ? ((TaskStream) stream).advance(dispatch) : stream.advance();
            } finally {
                Dispatch.swapContext(outer);
            }
        }
    }
}
