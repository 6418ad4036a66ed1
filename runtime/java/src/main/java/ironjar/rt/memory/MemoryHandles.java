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
    private static final String[] TYPES = {"Byte", "Short", "Char", "Int", "Long", "Float", "Double"};

    private MemoryHandles() {}

    /** Gives null for the operations on whole blocks, which {@link Mapping} has in another form. */
    public static MethodHandle overMapping(String operation) {
        try {
            for (String type : TYPES) {
                if (operation.contains(type)) {
                    return access(type.toUpperCase(Locale.ROOT), operation.replace(type, ""));
                }
            }
            return operation.endsWith("Fence") ? fence(operation) : null;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK's java.lang.foreign cannot do " + operation, e);
        }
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

    private static MethodHandle access(String type, String action) throws ReflectiveOperationException {
        boolean plain = action.equals("get") || action.equals("put");
        VarHandle variable = ((ValueLayout) Mapping.layout(type, !plain)).varHandle();
        MethodHandle handle = variable.toMethodHandle(VarHandle.AccessMode.valueFromMethodName(modeName(action)));
        return plain ? handle.bindTo(Mapping.SEGMENT) : handle.asType(handle.type().erase());
    }

    private static String modeName(String action) {
        return action.replace("put", "set").replace("Ordered", "Release").replace("Swap", "Set");
    }

    private static MethodHandle fence(String operation) throws ReflectiveOperationException {
        String name = operation.replace("load", "acquire").replace("store", "release");
        return MethodHandles.lookup().findStatic(VarHandle.class, name, MethodType.methodType(void.class));
    }
}
