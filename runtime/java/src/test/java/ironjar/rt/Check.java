package ironjar.rt;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.FutureTask;

final class Check {
    interface Action {
        void run() throws Throwable;
    }

    static void that(boolean condition) {
        if (!condition) {
            throw new AssertionError();
        }
    }

    static void equal(long expected, long actual) {
        same(expected, actual);
    }

    static void same(Object expected, Object actual) {
        if (!Objects.deepEquals(expected, actual)) {
            throw new AssertionError("expected " + expected + ", got " + actual);
        }
    }

    static <T extends Throwable> T throwsA(Class<T> type, Action action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            if (type.isInstance(thrown)) {
                return type.cast(thrown);
            }
            throw new AssertionError("expected " + type, thrown);
        }
        throw new AssertionError("expected " + type);
    }

    /** Runs an action on several new threads with small stacks, and waits for them to end. */
    static void onThreads(int count, Action action) throws Exception {
        List<FutureTask<Void>> tasks = new ArrayList<>();
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            tasks.add(new FutureTask<>(() -> run(action), null));
            threads.add(new Thread(null, tasks.get(i), "test", 400 << 10));
            threads.get(i).start();
        }
        for (int i = 0; i < count; i++) {
            threads.get(i).join();
            tasks.get(i).get();
        }
    }

    static void run(Action action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            throw Reflection.rethrow(thrown);
        }
    }
}
