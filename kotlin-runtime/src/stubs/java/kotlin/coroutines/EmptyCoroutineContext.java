package kotlin.coroutines;

public abstract class EmptyCoroutineContext implements CoroutineContext {
    public static EmptyCoroutineContext INSTANCE;
}
