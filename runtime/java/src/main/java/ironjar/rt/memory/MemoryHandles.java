package ironjar.rt.memory;

import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.lang.reflect.Method;
import java.util.Locale;

/** The method handles that stand for Unsafe's methods, each with exactly that method's type. */
public final class MemoryHandles {
    private static final Class<?>[] TYPES = {
        byte.class, short.class, char.class, int.class, long.class, float.class, double.class
    };

    private MemoryHandles() {}

    /** Gives null for the operations on whole blocks, which {@link Mapping} has in another form. */
    public static MethodHandle overMapping(String operation) {
        for (Class<?> type : TYPES) {
            String capitals = type.getName().toUpperCase(Locale.ROOT);
            String name = capitals.substring(0, 1).concat(type.getName().substring(1));
            if (operation.equals("get".concat(name))) {
                return find(MappedAccess.class, operation, MethodType.methodType(type, long.class));
            } else if (operation.equals("put".concat(name))) {
                return find(MappedAccess.class, operation, MethodType.methodType(void.class, long.class, type));
            } else if (operation.contains(name)) {
                return atomic(capitals, operation.replace(name, ""));
            }
        }
        return operation.endsWith("Fence") ? fence(operation) : null;
    }

    /** For classes that were rewritten before one turned up that must keep Unsafe. */
    public static MethodHandle over(Object unsafe, String operation) {
        // Of overloads, the runtime uses the form with base objects only for copyMemory.
        int preference = operation.equals("copyMemory") ? 1 : -1;
        Method best = null;
        for (Method method : unsafe.getClass().getMethods()) {
            if (method.getName().equals(operation)
                    && (best == null || preference * (method.getParameterCount() - best.getParameterCount()) > 0)) {
                best = method;
            }
        }
        try {
            return MethodHandles.lookup().unreflect(best).bindTo(unsafe);
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    private static MethodHandle atomic(String type, String action) {
        String mode = action.replace("put", "set").replace("Ordered", "Release").replace("Swap", "Set");
        VarHandle variable = ((ValueLayout) Mapping.layout(type, true)).varHandle();
        MethodHandle handle = variable.toMethodHandle(VarHandle.AccessMode.valueFromMethodName(mode));
        return handle.asType(handle.type().erase());
    }

    static MethodHandle fence(String operation) {
        String name = operation.replace("load", "acquire").replace("store", "release");
        return find(VarHandle.class, name, MethodType.methodType(void.class));
    }

    private static MethodHandle find(Class<?> owner, String name, MethodType type) {
        try {
            return MethodHandles.lookup().findStatic(owner, name, type);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK cannot do " + name, e);
        }
    }
}
