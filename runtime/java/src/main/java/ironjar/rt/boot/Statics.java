package ironjar.rt.boot;

/** Where Rust's statics are, as constants for the JIT. */
public final class Statics {
    private static final StaticImage IMAGE = StaticImage.load();

    public static final long BASE = IMAGE.base;

    /** The initial values of a thread's thread-locals. */
    public static final long TEMPLATE = BASE + IMAGE.templateOffset;
    public static final long TEMPLATE_SIZE = IMAGE.templateSize;
    public static final long TEMPLATE_ALIGNMENT = IMAGE.templateAlignment;

    /** In a checked JAR, the offset and the size of each static, by offset. */
    public static final int[] EXTENTS = IMAGE.extents;

    /** The release of Java that runs. */
    public static final int JDK = Settings.jdk();

    static final boolean HAS_CONSTRUCTORS = IMAGE.hasConstructors;

    private Statics() {}

    /** Runs the static initialiser. It cannot fail once {@link StaticImage#load} has returned. */
    public static void initialise() {}
}
