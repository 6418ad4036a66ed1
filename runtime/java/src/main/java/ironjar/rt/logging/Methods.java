package ironjar.rt.logging;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;

/** Finds the methods of a logging API that the host may lack. */
final class Methods {
    private Methods() {}

    /** Null if there is none. */
    static Class<?> type(String name) {
        try {
            return Class.forName(name, false, Methods.class.getClassLoader());
        } catch (ClassNotFoundException absent) {
            return null;
        }
    }

    /** Null if the class is. Every reference in its type is an {@code Object}. */
    static MethodHandle of(Class<?> owner, String name, Class<?>... parameters) {
        try {
            MethodHandle method =
                    owner == null ? null : MethodHandles.publicLookup().unreflect(owner.getMethod(name, parameters));
            return method == null ? null : method.asType(method.type().erase());
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(owner + " is not as expected", e);
        }
    }
}
