package kotlinx.coroutines;

import kotlin.coroutines.CoroutineContext;

public final class JobKt {
    public static native CompletableJob Job(Job parent);

    public static native void ensureActive(CoroutineContext context);
}
