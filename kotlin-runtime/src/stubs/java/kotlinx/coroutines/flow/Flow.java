package kotlinx.coroutines.flow;

import kotlin.coroutines.Continuation;

public interface Flow<T> {
    Object collect(FlowCollector<? super T> collector, Continuation<Object> continuation);
}
