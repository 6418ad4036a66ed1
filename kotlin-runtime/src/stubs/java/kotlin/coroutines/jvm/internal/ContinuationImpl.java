package kotlin.coroutines.jvm.internal;

import kotlin.coroutines.Continuation;
import kotlin.coroutines.CoroutineContext;

public abstract class ContinuationImpl implements Continuation<Object> {
    public ContinuationImpl(Continuation<Object> completion) {}

    @Override
    public native CoroutineContext getContext();

    @Override
    public final native void resumeWith(Object result);

    protected abstract Object invokeSuspend(Object result);
}
