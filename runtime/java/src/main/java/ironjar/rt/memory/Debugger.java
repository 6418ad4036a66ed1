package ironjar.rt.memory;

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
            isPresent = hasAgent();
        }
        return isPresent;
    }

    /** The agent that debuggers speak to starts its threads in the topmost group, before any Java runs. */
    private static boolean hasAgent() {
        try {
            ThreadGroup top = Thread.currentThread().getThreadGroup();
            while (top.getParent() != null) {
                top = top.getParent();
            }
            Thread[] threads = new Thread[64];
            for (int i = top.enumerate(threads, false) - 1; i >= 0; i--) {
                if (threads[i].getName().startsWith("JDWP ")) {
                    return true;
                }
            }
            return false;
        } catch (SecurityException refused) {
            return false;
        }
    }
}
