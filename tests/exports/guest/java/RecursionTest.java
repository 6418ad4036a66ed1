import static guest.recursion.Recursion.*;

import java.util.concurrent.FutureTask;
import org.rustlang.runtime.RustPanic;

/** The depths are above what native Rust reaches on a 2 MB stack, and on a quarter of that for Java. */
public class RecursionTest {
    static void onEachKindOfThread(Check.Action action) throws Exception {
        action.run();
        FutureTask<?> task = task(action);
        new Thread(null, task, "small", 256 << 10).start();
        task.get();
        if (Virtual.START != null) {
            task = task(action);
            Virtual.START.invoke(null, task);
            task.get();
        }
    }

    private static FutureTask<?> task(Check.Action action) {
        return new FutureTask<>(() -> {
            action.run();
            return null;
        });
    }

    public static void nativeDepth() throws Exception {
        onEachKindOfThread(() -> {
            for (int depth : new int[] {1000, 5000, 33_000}) {
                dropList(depth);
                Check.equal(2L * depth, nest(2 * depth));
            }
            Check.equal(500L * 501 / 2, nestWidely(500));
            Check.equal("(25000.0, 184467440737095516170000)", mix(10_000));
            Check.that(keepsItsThread(30_000));
        });
    }

    public static void callbacksStayOnTheCallersThread() throws Exception {
        onEachKindOfThread(() -> {
            Thread caller = Thread.currentThread();
            caller.interrupt();
            String text = visit(8000, (depth, word) -> {
                Check.same(caller, Thread.currentThread());
                Check.that(caller.isInterrupted());
                return depth % 2000 == 1 ? word + depth + "=" + nest(20_000) + " " : "";
            });
            Check.that(Thread.interrupted());
            Check.equal("level1=20000 level2001=20000 level4001=20000 level6001=20000 ", text);
        });
    }

    public static void failuresComeUpFromTheBottom() throws Exception {
        onEachKindOfThread(() -> {
            Check.equal("the bottom", Check.throwing(RustPanic.class, () -> panicAt(20_000)).getMessage());
            IllegalStateException thrown = new IllegalStateException();
            Check.same(thrown, Check.throwing(IllegalStateException.class, () -> visit(8000, (depth, word) -> {
                throw thrown;
            })));
        });
    }

    /** The leak check shows that it frees its argument and its blocks. */
    public static void endlessRecursionUnwinds() throws Exception {
        onEachKindOfThread(() -> {
            Check.throwing(StackOverflowError.class, () -> nest(-1));
            Check.throwing(StackOverflowError.class, () -> nestWidely(-1));
            Check.throwing(StackOverflowError.class, () -> nestOwning("text"));
            Check.equal(5L, nest(5));
        });
    }

    public static void stdoutOutlivesAnOverflow() {
        Check.throwing(StackOverflowError.class, () -> printEndlessly());
        print("");
    }

    static void bounce() {
        callBack(RecursionTest::bounce);
    }

    public static void anOverflowThroughCallbacksUnwinds() throws Exception {
        onEachKindOfThread(() -> Check.throwing(StackOverflowError.class, RecursionTest::bounce));
    }
}
