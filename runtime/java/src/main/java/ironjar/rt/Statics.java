package ironjar.rt;

/** Where Rust's statics are, as constants for the JIT. */
final class Statics {
    private static final StaticImage IMAGE = StaticImage.load();

    static final long BASE = IMAGE.base;

    /** The initial values of a thread's thread-locals. */
    static final long TEMPLATE = BASE + IMAGE.templateOffset;
    static final long TEMPLATE_SIZE = IMAGE.templateSize;
    static final long TEMPLATE_ALIGNMENT = IMAGE.templateAlignment;

    /** In a checked JAR, the offset and the size of each static, by offset. */
    static final int[] EXTENTS = IMAGE.extents;

    static final boolean HAS_CONSTRUCTORS = IMAGE.hasConstructors;

    private Statics() {}

    /** Runs the static initialiser. It cannot fail once {@link StaticImage#load} has returned. */
    static void initialise() {}
}
