package ironjar.rt.boot;

import java.io.IOException;
import java.util.Set;
import java.util.function.Consumer;

/**
 * The Main-Class of a program that exports nothing. No other class can then reach this package, so where
 * classes need rewriting, a loader of its own does that as each is first used, and not all at the start.
 */
public final class BootLoader extends ClassLoader {
    /** Set by this loader's {@link Main}, as reflection would start the method handle machinery. */
    public static Consumer<String[]> program;

    private final String prefix = Resources.PACKAGE.replace('/', '.');
    private final Set<String> listed = Boot.listedClasses();

    private BootLoader() throws IOException {
        super(BootLoader.class.getClassLoader());
    }

    /**
     * Runs Rust's main, and ends the JVM with its exit code.
     *
     * @param arguments the command line
     * @throws IOException if the JAR cannot be read
     * @throws ClassNotFoundException if it is not whole
     */
    public static void main(String[] arguments) throws IOException, ClassNotFoundException {
        if (Boot.wouldChooseInternal()) {
            BootLoader loader = new BootLoader();
            Class.forName(loader.prefix.concat("Main"), true, loader);
            program.accept(arguments);
        } else {
            Main.main(arguments);
        }
    }

    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (!name.startsWith(prefix) || name.equals(BootLoader.class.getName())) {
            return getParent().loadClass(name);
        }
        Class<?> loaded = findLoadedClass(name);
        if (loaded != null) {
            return loaded;
        }
        try {
            byte[] bytes = adapted(name.substring(prefix.length()));
            return defineClass(name, bytes, 0, bytes.length, BootLoader.class.getProtectionDomain());
        } catch (IOException e) {
            throw new ClassNotFoundException(name, e);
        }
    }

    private byte[] adapted(String name) throws IOException {
        if (name.startsWith(BootRewriter.OUTLINE)) {
            return BootRewriter.of(name).toInternalUnsafe();
        }
        boolean isRenamed = name.equals(BootRewriter.REWRITTEN_ACCESS);
        byte[] stored = Resources.read((isRenamed ? "Access" : name).concat(".class"));
        boolean isRewritten = isRenamed || listed.contains(name) && !name.equals("Access");
        return isRewritten ? new BootRewriter(stored).toInternalUnsafe() : stored;
    }
}
