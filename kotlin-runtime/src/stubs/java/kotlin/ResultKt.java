package kotlin;

public final class ResultKt {
    public static native Object createFailure(Throwable exception);

    public static native void throwOnFailure(Object result);
}
