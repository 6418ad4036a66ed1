import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.function.BooleanSupplier;

/** Runs the public static methods of a test class, and has its assertions. */
public final class Check {
    interface Action {
        void run() throws Exception;
    }

    public static void main(String[] arguments) throws Exception {
        Method[] methods = Class.forName(arguments[0]).getDeclaredMethods();
        Arrays.sort(methods, Comparator.comparing(Method::getName));
        int passed = 0;
        int failed = 0;
        for (Method method : methods) {
            int modifiers = method.getModifiers();
            if (Modifier.isPublic(modifiers) && Modifier.isStatic(modifiers) && !method.isSynthetic()) {
                try {
                    method.invoke(null);
                    passed++;
                } catch (InvocationTargetException e) {
                    System.err.println("FAILED " + method.getName());
                    StackTraceElement[] frames = e.getCause().getStackTrace();
                    e.getCause().setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, 14)));
                    e.getCause().printStackTrace();
                    failed++;
                }
            }
        }
        System.exit(passed > 0 && failed == 0 ? 0 : 1);
    }

    static void equal(Object expected, Object actual) {
        if (!Objects.deepEquals(expected, actual)) {
            throw new AssertionError("expected and actual: " + Arrays.deepToString(new Object[] {expected, actual}));
        }
    }

    static void same(Object expected, Object actual) {
        if (expected != actual) {
            throw new AssertionError(actual + " is not the very object " + expected);
        }
    }

    static void that(boolean condition) {
        equal(true, condition);
    }

    static <T extends Throwable> T throwing(Class<T> type, Action action) {
        try {
            action.run();
        } catch (Throwable thrown) {
            if (type.isInstance(thrown)) {
                return type.cast(thrown);
            }
            throw new AssertionError("expected " + type.getName(), thrown);
        }
        throw new AssertionError("expected " + type.getName() + ", but nothing was thrown");
    }

    /** Through Java's serialization. */
    @SuppressWarnings("unchecked")
    static <T> T copy(T value) throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
            stream.writeObject(value);
        }
        return (T) new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
    }

    static <T> FutureTask<T> started(Callable<T> task) {
        FutureTask<T> future = new FutureTask<>(task);
        new Thread(future).start();
        return future;
    }

    static <T> T onAnotherThread(Callable<T> task) throws Exception {
        try {
            return started(task).get();
        } catch (ExecutionException e) {
            throw (Exception) e.getCause();
        }
    }

    /** Collects garbage until the condition holds. */
    static void eventually(BooleanSupplier condition) throws InterruptedException {
        for (int round = 0; round < 600 && !condition.getAsBoolean(); round++) {
            System.gc();
            Thread.sleep(50);
        }
        that(condition.getAsBoolean());
    }
}
