package ironjar.rt.stack;

/**
 * Each method throws StackOverflowError unless the JVM's stack has room for some work. The linker replaces
 * this class, as only it knows what the program's functions need.
 */
public final class Probes {
    private Probes() {}

    /** For Java work that an overflow would damage, such as a static initialiser that links method handles. */
    public static native void beforeJava();

    /** For any method of {@link Program}. */
    static native void beforeHook();

    /** For any function, with a small step of {@link Depth}. */
    static native void small();

    /** For any function, with a large step, and then for a callback. */
    static native void large();
}
