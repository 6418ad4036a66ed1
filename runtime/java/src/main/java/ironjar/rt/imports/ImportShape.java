package ironjar.rt.imports;

import java.lang.invoke.MethodType;
import java.util.StringJoiner;

/** A Rust signature, as a letter for each argument and one for the result, and the Java types that fit it. */
final class ImportShape {
    private static final String LETTERS = "ZBbSCIJFDPWV";
    private static final String[] RUST_NAMES = {
        "bool", "i8", "u8", "i16", "u16", "i32", "i64", "f32", "f64", "pointer", "&str or slice", "()"
    };
    private static final String INT_LETTERS = "ZBbSCI";

    final String arguments;
    final char result;

    /** With a descriptor nothing is left to choose, so any type that the JVM holds in an int fits another. */
    private final boolean hasDescriptor;

    ImportShape(String shape, boolean hasDescriptor) {
        arguments = shape.substring(0, shape.indexOf(':'));
        result = shape.charAt(shape.length() - 1);
        this.hasDescriptor = hasDescriptor;
    }

    boolean fits(MethodType target) {
        if (target.parameterCount() != arguments.length()) {
            return false;
        }
        for (int i = 0; i < arguments.length(); i++) {
            if (!fits(arguments.charAt(i), target.parameterType(i))) {
                return false;
            }
        }
        return result == 'V' || result != 'W' && fits(result, target.returnType());
    }

    /** Whether the pointer arguments can have these classes, which are indexed as the call site's parameters. */
    boolean accepts(MethodType target, Class<?>[] classes, boolean skipReceiver) {
        for (int i = skipReceiver ? 1 : 0, position = i; i < arguments.length(); i++) {
            if (classes[position] != null && !target.parameterType(i).isAssignableFrom(classes[position])) {
                return false;
            }
            position += arguments.charAt(i) == 'W' ? 2 : 1;
        }
        return true;
    }

    /** Whether each parameter of one target is at least as good a choice as the other's. */
    boolean isAsSpecific(MethodType target, MethodType other, boolean skipReceiver) {
        for (int i = skipReceiver ? 1 : 0; i < arguments.length(); i++) {
            if (!isAsSpecific(arguments.charAt(i), target.parameterType(i), other.parameterType(i))) {
                return false;
            }
        }
        return true;
    }

    static boolean isText(Class<?> type) {
        return type == String.class || type == CharSequence.class || type == Object.class;
    }

    /** The Java primitive that a letter names, or null. */
    static Class<?> primitive(char letter) {
        int index = "ZBbSCIJFD".indexOf(letter);
        Class<?>[] types = {
            boolean.class, byte.class, byte.class, short.class, char.class,
            int.class, long.class, float.class, double.class
        };
        return index < 0 ? null : types[index];
    }

    private boolean fits(char letter, Class<?> type) {
        if (letter == 'P') {
            return !type.isPrimitive();
        }
        if (letter == 'W') {
            return isText(type) || type.isArray() && type.getComponentType().isPrimitive();
        }
        boolean is16Bit = type == short.class || type == char.class;
        if (hasDescriptor && INT_LETTERS.indexOf(letter) >= 0) {
            return is16Bit || type == boolean.class || type == byte.class || type == int.class;
        }
        return letter == 'S' || letter == 'C' ? is16Bit : type == primitive(letter);
    }

    private static boolean isAsSpecific(char letter, Class<?> type, Class<?> other) {
        if (letter == 'W' && isText(type) != isText(other)) {
            return isText(type);
        }
        return other.isAssignableFrom(type) || type == primitive(letter);
    }

    @Override
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "fn(", ") -> " + RUST_NAMES[LETTERS.indexOf(result)]);
        for (char letter : arguments.toCharArray()) {
            text.add(RUST_NAMES[LETTERS.indexOf(letter)]);
        }
        return text.toString();
    }
}
