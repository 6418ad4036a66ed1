package host;

/** Java code outside the runtime's package, as a user's is. */
public final class Foreign {
    /** Runs a callback, and gives what it threw, or null. */
    public static Throwable swallow(Runnable callback) {
        try {
            callback.run();
            return null;
        } catch (Throwable thrown) {
            return thrown;
        }
    }

    public static String pick(Object value) { return "Object"; }
    public static String pick(CharSequence value) { return "CharSequence"; }
    public static String pick(String value) { return "String"; }
    public static String pick(Number value) { return "Number"; }
    public static String pick(char value) { return "char"; }
    public static String pick(short value) { return "short"; }

    public static byte minusOne() { return -1; }
    public static short shortMinusOne() { return -1; }

    public static void spoil(int[] first, String message, long[] second) {
        first[0] = 7;
        second[1] = 8;
        throw new IllegalStateException(message);
    }
}
