package kotlinx.coroutines;

public final class Dispatchers {
    public static native CoroutineDispatcher getDefault();
}
