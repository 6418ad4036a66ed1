package kotlinx.coroutines;

import java.util.concurrent.CancellationException;
import kotlin.Unit;
import kotlin.coroutines.CoroutineContext;
import kotlin.jvm.functions.Function1;

public interface Job extends CoroutineContext.Element {
    final class Key implements CoroutineContext.Key<Job> {}

    Key Key = new Key();

    void cancel(CancellationException cause);

    CancellationException getCancellationException();

    DisposableHandle invokeOnCompletion(boolean onCancelling, boolean invokeImmediately, Function1<Throwable, Unit> handler);
}
