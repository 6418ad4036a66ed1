import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.LongSupplier;

/** Neither JAR is on the class path. The properties {@code sample} and {@code modern} name them. */
public final class SeparateLoaders {
    public static void droppedLoadersAreCollectedAndGiveBackTheirMemory() throws Exception {
        List<WeakReference<ClassLoader>> loaders = new ArrayList<>();
        double resident = useTenants(loaders);
        Check.eventually(() -> loaders.stream().allMatch(loader -> loader.get() == null));
        if (Footprint.knowsResident()) {
            // Of the two tenants' ballast; the JVM's own needs may grow meanwhile.
            Check.eventually(() -> Footprint.resident() < resident - 1.5 * SampleTenant.BALLAST_MEGABYTES);
        }
    }

    /** Gives the resident memory while they were all in use. */
    @SuppressWarnings("unchecked")
    private static double useTenants(List<WeakReference<ClassLoader>> loaders) throws Exception {
        try (URLClassLoader first = loader("sample", loaders);
                URLClassLoader second = loader("sample", loaders);
                URLClassLoader third = loader("modern", loaders)) {
            Function<String, String> one = (Function<String, String>) tenant(first, "SampleTenant");
            Function<String, String> other = (Function<String, String>) tenant(second, "SampleTenant");
            BiFunction<String, Function<String, String>, String> modern =
                    (BiFunction<String, Function<String, String>, String>) tenant(third, "ModernTenant");

            Check.equal("rererun reredo", modern.apply("run do", one.andThen(other)));
            // Each copy of the JAR counts only its own three accounts.
            Check.equal(3L, ((LongSupplier) one).getAsLong());
            Check.equal(3L, ((LongSupplier) other).getAsLong());
            Throwable panic = Check.throwing(Throwable.class, () -> modern.apply("run  do", one));
            Check.same(first.loadClass("org.rustlang.runtime.RustPanic"), panic.getClass());
            Check.equal("rerun", modern.apply("run", one));
            return Footprint.resident();
        }
    }

    private static URLClassLoader loader(String library, List<WeakReference<ClassLoader>> loaders) throws Exception {
        URL tenants = SeparateLoaders.class.getProtectionDomain().getCodeSource().getLocation();
        URL[] path = {new File(System.getProperty(library)).toURI().toURL(), tenants};
        URLClassLoader loader = new URLClassLoader(path, ClassLoader.getSystemClassLoader().getParent());
        loaders.add(new WeakReference<>(loader));
        return loader;
    }

    private static Object tenant(ClassLoader loader, String name) throws Exception {
        return loader.loadClass(name).getConstructor().newInstance();
    }
}
