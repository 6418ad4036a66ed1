package ironjar.rt.boot;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;

/** Helps to call what Java 8 lacks. */
public final class Reflection {
    private Reflection() {}

    /** Calls a method, and throws what it throws as it is. */
    public static Object invoke(Method method, Object receiver, Object... arguments) throws IllegalAccessException {
        try {
            return method.invoke(receiver, arguments);
        } catch (InvocationTargetException e) {
            throw rethrow(e.getCause());
        }
    }

    /** Throws any throwable, checked or not. The result is only there for the caller's {@code throw}. */
    @SuppressWarnings("unchecked")
    public static <T extends Throwable> Error rethrow(Throwable thrown) throws T {
        throw (T) thrown;
    }
}
