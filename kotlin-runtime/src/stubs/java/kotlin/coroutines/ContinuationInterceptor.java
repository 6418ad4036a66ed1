package kotlin.coroutines;

public interface ContinuationInterceptor extends CoroutineContext.Element {
    final class Key implements CoroutineContext.Key<ContinuationInterceptor> {}

    Key Key = new Key();

    <T> Continuation<T> interceptContinuation(Continuation<T> continuation);
}
