package ironjar.rt.boot;

import ironjar.rt.faults.Reserve;
import ironjar.rt.memory.Backing;
import ironjar.rt.memory.MemoryHandles;
import ironjar.rt.stack.Probes;
import ironjar.rt.stack.Stack;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Field;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.StringTokenizer;
import sun.misc.Unsafe;

/** Picks the memory, and defines the classes of classes.txt in the form that it needs. */
public final class Boot {
    private static final String UNSAFE = "unsafe";
    private static final String INTERNAL = "internal";
    private static final String FFM = "ffm";

    private static volatile boolean started;
    private static String memory;
    private static Unsafe unsafe;

    /** A start that failed may have defined some classes, and the next goes on from there. */
    private static String chosen;

    private static List<String> names;
    private static int definedClasses;

    private Boot() {}

    static void start() {
        if (!started) {
            startSlowly();
        }
    }

    private static void startSlowly() {
        // What follows runs static initialisers, the JDK's too, and each fails for good if it fails once.
        Probes.beforeJava();
        Settings.check();
        if (!Launcher.isProgram()) {
            Reserve.fillAtStart();
        }
        prepare();
        // This is outside the lock, as another thread may be in a static initialiser, waiting for it.
        Stack.initialise();
        if (!Launcher.isProgram()) {
            Preloader.start();
        }
        Resources.closeJar();
        started = !Statics.HAS_CONSTRUCTORS || Constructors.run();
    }

    static boolean wouldChooseInternal() {
        return choose().equals(INTERNAL);
    }

    /** For classes that {@link BootLoader} rewrites. */
    static synchronized void assumeInternal() {
        memory = INTERNAL;
    }

    public static boolean isMapped() {
        return prepare().equals(FFM);
    }

    /** The value of a field of {@link Access}, or of a rewritten copy whose fields have this type. */
    public static Object receiver(Class<?> type, String operation) {
        if (type.getName().startsWith("sun.")) {
            return unsafe();
        }
        if (type.getName().startsWith("jdk.")) {
            return BootInternal.unsafe();
        }
        return isMapped() ? MemoryHandles.overMapping(operation) : MemoryHandles.over(unsafe(), operation);
    }

    /** Where the elements of an array start, for copyMemory. */
    public static long arrayBase(Class<?> type) {
        if (isMapped()) {
            return 0;
        }
        return memory.equals(INTERNAL) ? BootInternal.arrayBase(type) : unsafe().arrayBaseOffset(type);
    }

    private static synchronized String prepare() {
        if (memory == null) {
            try {
                chosen = chosen != null ? chosen : withBacking(choose());
                memory = install();
            } catch (IOException | ReflectiveOperationException e) {
                throw new LinkageError("Ironjar could not load the classes of " + Resources.PACKAGE + ": " + e, e);
            }
        }
        return memory;
    }

    /** Where no file will do for the {@code ffm} memory, the JDK's warning about Unsafe is the least harm. */
    private static String withBacking(String wanted) throws ReflectiveOperationException {
        if (wanted.equals(FFM) && !Backing.mapFile()) {
            if (System.getProperty("ironjar.memory") == null && !unsafePolicy().equals("deny") && hasUnsafe()) {
                return UNSAFE;
            }
            Backing.allocate();
        }
        return wanted;
    }

    private static boolean hasUnsafe() {
        try {
            return unsafe() != null;
        } catch (LinkageError missing) {
            return false;
        }
    }

    private static String choose() {
        if ("big".equals(System.getProperty("sun.cpu.endian"))
                || "32".equals(System.getProperty("sun.arch.data.model"))) {
            throw new LinkageError("Rust compiled by Ironjar needs a 64-bit little-endian JVM");
        }
        int jdk = Settings.jdk();
        String asked = System.getProperty("ironjar.memory");
        if (asked == null) {
            if (unsafePolicy().equals("allow") || !unsafePolicy().equals("deny") && isUnderJacoco()) {
                return UNSAFE;
            }
            return BootInternal.isExported() ? INTERNAL : FFM;
        }
        String problem;
        if (asked.equals(UNSAFE)) {
            problem = unsafePolicy().equals("deny") ? "needs --sun-misc-unsafe-memory-access=allow" : null;
        } else if (asked.equals(INTERNAL)) {
            boolean usable = jdk > 8 && BootInternal.isExported();
            problem = usable ? null : "needs --add-exports java.base/jdk.internal.misc=ALL-UNNAMED, on JDK 9 or later";
        } else if (asked.equals(FFM)) {
            problem = jdk >= 22 ? null : "needs JDK 22 or later";
        } else {
            problem = "is not one of unsafe, internal and ffm";
        }
        if (problem != null) {
            throw new LinkageError("-Dironjar.memory=" + asked + " " + problem);
        }
        return asked;
    }

    /** JaCoCo knows a class by a checksum, so it would report a rewritten one as never run. */
    private static boolean isUnderJacoco() {
        try {
            return Class.forName("java.lang.$JaCoCo", false, null) != null;
        } catch (ClassNotFoundException absent) {
            return false;
        }
    }

    private static String unsafePolicy() {
        int jdk = Settings.jdk();
        return jdk < 23 ? "allow" : System.getProperty("sun.misc.unsafe.memory.access", jdk == 23 ? "allow" : "warn");
    }

    static Set<String> listedClasses() throws IOException {
        String list = new String(Resources.read("classes.txt"), StandardCharsets.UTF_8);
        Set<String> listed = new LinkedHashSet<>();
        for (StringTokenizer names = new StringTokenizer(list, "\r\n"); names.hasMoreTokens(); ) {
            listed.add(names.nextToken());
        }
        return listed;
    }

    /** Defines the listed classes for the chosen memory, and gives the memory that they will really use. */
    private static String install() throws IOException, ReflectiveOperationException {
        if (chosen.equals(UNSAFE)) {
            return UNSAFE;
        }
        names = names != null ? names : new ArrayList<>(listedClasses());
        for (; definedClasses < names.size(); definedClasses++) {
            String name = names.get(definedClasses);
            try {
                define(BootRewriter.of(name));
            } catch (LinkageError e) {
                // A duplicate definition is the one failure that has no subclass of its own.
                if (e.getClass() != LinkageError.class) {
                    throw e;
                }
                if (!unsafePolicy().equals("deny")) {
                    // That class uses Unsafe, and the ones rewritten so far can share its memory.
                    return UNSAFE;
                }
                throw new LinkageError(
                        Resources.PACKAGE + name + " was loaded before Ironjar could adapt it to this JVM. "
                                + "Keep class scanners, agents and class archives away from that package, "
                                + "or pass --sun-misc-unsafe-memory-access=allow",
                        e);
            }
        }
        return chosen;
    }

    private static void define(BootRewriter rewriter) throws IOException, ReflectiveOperationException {
        byte[] bytes = chosen.equals(INTERNAL) ? rewriter.toInternalUnsafe() : rewriter.toMethodHandles();
        for (String outline : rewriter.outlines) {
            if (!names.contains(outline)) {
                names.add(outline);
            }
        }
        if (chosen.equals(INTERNAL)) {
            BootInternal.define(bytes);
        } else {
            Reflection.invoke(
                    MethodHandles.Lookup.class.getMethod("defineClass", byte[].class),
                    MethodHandles.lookup(),
                    (Object) bytes);
        }
    }

    /** As an object, since a class that names its type is rewritten. */
    public static Object unsafeForOldJdks() {
        return unsafe();
    }

    private static synchronized Unsafe unsafe() {
        if (unsafe == null) {
            try {
                Field field = Class.forName("sun.misc.Unsafe").getDeclaredField("theUnsafe");
                field.setAccessible(true);
                unsafe = (Unsafe) field.get(null);
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("Ironjar needs sun.misc.Unsafe here: pass --add-modules jdk.unsupported", e);
            }
        }
        return unsafe;
    }
}
