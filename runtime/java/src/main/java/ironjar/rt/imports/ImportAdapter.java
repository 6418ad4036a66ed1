package ironjar.rt.imports;

import static java.lang.invoke.MethodType.methodType;

import ironjar.rt.convert.Slices;
import ironjar.rt.convert.Text;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** Converts between a call site's arguments and result and those of the Java member behind it. */
final class ImportAdapter {
    private ImportAdapter() {}

    static MethodHandle adapt(MethodHandle target, ImportShape shape, MethodType site) {
        MethodHandle handle = adaptResult(target, shape.result);
        // From the last, as each slice turns one parameter into two.
        for (int i = shape.arguments.length() - 1; i >= 0; i--) {
            Class<?> type = handle.type().parameterType(i);
            if (shape.arguments.charAt(i) == 'P') {
                // Unlike explicitCastArguments, asType checks a cast to an interface.
                handle = handle.asType(handle.type().changeParameterType(i, Object.class));
            } else if (shape.arguments.charAt(i) == 'W') {
                handle = type.isArray() ? passArray(handle, i) : passText(handle, i);
            }
        }
        return MethodHandles.explicitCastArguments(handle, site);
    }

    /** Extends a narrow result as its Rust type asks. */
    private static MethodHandle adaptResult(MethodHandle target, char result) {
        Class<?> type = result == 'V' ? void.class : result == 'P' ? Object.class : ImportShape.primitive(result);
        MethodHandle handle = MethodHandles.explicitCastArguments(target, target.type().changeReturnType(type));
        return result == 'b'
                ? MethodHandles.filterReturnValue(handle, find(Byte.class, "toUnsignedInt", int.class, byte.class))
                : handle;
    }

    private static MethodHandle passText(MethodHandle handle, int index) {
        MethodHandle decode = find(Text.class, "decode", String.class, long.class, long.class);
        Class<?> type = handle.type().parameterType(index);
        return MethodHandles.collectArguments(handle, index, decode.asType(decode.type().changeReturnType(type)));
    }

    private static MethodHandle passArray(MethodHandle handle, int index) {
        Class<?> array = handle.type().parameterType(index);
        MethodHandle copyIn = find(Slices.class, array.getComponentType() + "s", array, long.class, long.class);
        MethodHandle writeBack = find(Slices.class, "writeBack", void.class, long.class, array);

        // (.., address, array, ..), then (.., address, address, length, ..), then the two addresses as one.
        MethodHandle call = MethodHandles.dropArguments(handle, index, long.class);
        MethodType cleanUpType = call.type().changeReturnType(void.class);
        call = withCleanUp(call, MethodHandles.permuteArguments(writeBack, cleanUpType, index, index + 1));
        call = MethodHandles.collectArguments(call, index + 1, copyIn);
        int[] order = new int[call.type().parameterCount()];
        for (int i = 0; i < order.length; i++) {
            order[i] = i <= index ? i : i - 1;
        }
        return MethodHandles.permuteArguments(call, call.type().dropParameterTypes(index, index + 1), order);
    }

    /** MethodHandles.tryFinally, which Java 8 lacks. The clean-up takes the body's arguments. */
    private static MethodHandle withCleanUp(MethodHandle body, MethodHandle cleanUp) {
        Class<?> result = body.type().returnType();
        MethodHandle onThrow = cleanUpBefore(MethodHandles.throwException(result, Throwable.class), cleanUp);
        MethodHandle onReturn = result == void.class ? cleanUp : cleanUpBefore(MethodHandles.identity(result), cleanUp);
        return MethodHandles.foldArguments(onReturn, MethodHandles.catchException(body, Throwable.class, onThrow));
    }

    /** Takes the one argument of {@code last}, then those of the clean-up. */
    private static MethodHandle cleanUpBefore(MethodHandle last, MethodHandle cleanUp) {
        return MethodHandles.foldArguments(
                MethodHandles.dropArguments(last, 1, cleanUp.type().parameterList()),
                MethodHandles.dropArguments(cleanUp, 0, last.type().parameterType(0)));
    }

    static MethodHandle find(Class<?> owner, String name, Class<?> result, Class<?>... parameters) {
        try {
            return MethodHandles.lookup().findStatic(owner, name, methodType(result, parameters));
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(owner.getName() + "." + name + " is missing; a shrinker must keep it", e);
        }
    }
}
