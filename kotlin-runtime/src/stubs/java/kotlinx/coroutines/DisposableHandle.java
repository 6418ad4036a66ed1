package kotlinx.coroutines;

public interface DisposableHandle {
    void dispose();
}
