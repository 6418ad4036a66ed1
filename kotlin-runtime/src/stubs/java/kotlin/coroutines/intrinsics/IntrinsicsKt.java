package kotlin.coroutines.intrinsics;

import kotlin.coroutines.Continuation;

public final class IntrinsicsKt {
    public static native Object getCOROUTINE_SUSPENDED();

    public static native <T> Continuation<T> intercepted(Continuation<T> continuation);
}
