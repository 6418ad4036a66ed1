package ironjar.rt.memory;

import ironjar.rt.stack.Probes;
import java.lang.reflect.Method;
import java.nio.charset.StandardCharsets;

/**
 * Reads the variables that a debugger shows. One may be moved or not yet assigned, so any address can come here.
 * With no debugger, nothing is read.
 */
final class Debugger {
    private static final int LONGEST_TEXT = 4096;

    /** Null until it is asked for, as a static initialiser that fails once fails for good. */
    private static Boolean isPresent;

    private Debugger() {}

    /** A call of this is the code of a line that has no other. */
    static void line() {}

    /** Gives them zero-extended. */
    static long read(long address, int bytes) {
        long word = 0;
        if (canRead(address, bytes)) {
            for (int i = 0; i < bytes; i++) {
                word |= (Memory.getByte(address + i) & 0xffL) << 8 * i;
            }
        }
        return word;
    }

    static String text(long address, long length) {
        if (length == 0) {
            return "";
        }
        int shown = (int) Math.min(length, LONGEST_TEXT);
        if (length < 0 || !canRead(address, shown)) {
            return null;
        }
        byte[] bytes = new byte[shown];
        Memory.read(address, bytes, 0, shown);
        return new String(bytes, StandardCharsets.UTF_8).concat(shown < length ? "..." : "");
    }

    static String character(int code) {
        return isPresent() && Character.isValidCodePoint(code) ? new String(Character.toChars(code)) : null;
    }

    private static boolean canRead(long address, int length) {
        return isPresent()
                && (Access.MAPPED
                        ? address >= Pages.SIZE && address <= Mapping.SIZE - length
                        : Regions.contain(address, length));
    }

    private static boolean isPresent() {
        if (isPresent == null) {
            try {
                // The JDK's static initialisers must not fail for want of stack.
                Probes.beforeJava();
                isPresent = hasAgent();
            } catch (StackOverflowError | OutOfMemoryError later) {
                return false;
            }
        }
        return isPresent;
    }

    /** By reflection, since a JVM need not have that module. The agent's threads are hidden. */
    private static boolean hasAgent() {
        try {
            Class<?> factory = Class.forName("java.lang.management.ManagementFactory");
            Method runtime = factory.getMethod("getRuntimeMXBean");
            Object options = runtime.getReturnType().getMethod("getInputArguments").invoke(runtime.invoke(null));
            return options.toString().contains("jdwp");
        } catch (ReflectiveOperationException | LinkageError | SecurityException unknown) {
            return false;
        }
    }
}
