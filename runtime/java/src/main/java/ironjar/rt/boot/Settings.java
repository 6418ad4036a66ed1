package ironjar.rt.boot;

/** What the runtime reads from system properties. */
public final class Settings {
    /** More than any machine has, and far enough from overflow to add and multiply freely. */
    public static final long MAX_SIZE = 1L << 47;

    private Settings() {}

    /** Refuses a bad value before any static initialiser reads it. */
    static void check() {
        heapBytes();
        stackBytes();
        checksLeaks();
    }

    public static int jdk() {
        String version = System.getProperty("java.specification.version");
        // Android says 0.9.
        return version.contains(".") ? 8 : Integer.parseInt(version);
    }

    public static boolean isAndroid() {
        return "Dalvik".equals(System.getProperty("java.vm.name"));
    }

    public static long heapBytes() {
        return size("ironjar.heap", Math.min(Runtime.getRuntime().maxMemory(), MAX_SIZE));
    }

    public static long stackBytes() {
        return size("ironjar.stack", 8 << 20);
    }

    public static boolean checksLeaks() {
        String text = System.getProperty("ironjar.leakcheck", "false");
        if (!text.equals("true") && !text.equals("false")) {
            throw new LinkageError("-Dironjar.leakcheck=" + text + " is neither true nor false");
        }
        return text.equals("true");
    }

    private static long size(String property, long byDefault) {
        String text = System.getProperty(property);
        if (text == null) {
            return byDefault;
        }
        int unit = text.isEmpty() ? 0 : "kmg".indexOf(Character.toLowerCase(text.charAt(text.length() - 1))) + 1;
        long number;
        try {
            number = Long.parseLong(unit == 0 ? text : text.substring(0, text.length() - 1));
        } catch (NumberFormatException e) {
            number = 0;
        }
        if (number <= 0 || number > MAX_SIZE >> 10 * unit) {
            throw new LinkageError("-D" + property + "=" + text + " is not a size such as 512k, 64m or 2g");
        }
        return number << 10 * unit;
    }
}
