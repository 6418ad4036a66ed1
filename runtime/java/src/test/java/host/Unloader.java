package host;

import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Paths;

/** Uses the JAR in a class loader of its own, and checks that the loader and its memory go away. */
public final class Unloader {
    public static void main(String[] arguments) throws Exception {
        WeakReference<ClassLoader> loader = use(new File(arguments[0]).toURI().toURL());
        long before = Long.parseLong(System.getProperty("resident.megabytes"));
        for (int round = 0; round < 200; round++) {
            System.gc();
            Thread.sleep(20);
            if (loader.get() == null && (before == 0 || residentMegabytes() < before - 150)) {
                return;
            }
        }
        throw new AssertionError("loader " + loader.get() + ", " + before + " MB, then " + residentMegabytes());
    }

    private static WeakReference<ClassLoader> use(URL jar) throws Exception {
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar}, ClassLoader.getSystemClassLoader().getParent())) {
            loader.loadClass("ironjar.rt.Suite").getMethod("main", String[].class).invoke(null, (Object) new String[] {"Tenant"});
            return new WeakReference<>(loader);
        }
    }

    /** Gives 0 where the system does not tell. */
    public static long residentMegabytes() throws Exception {
        if (!new File("/proc/self/status").exists()) {
            return 0;
        }
        String line = Files.readAllLines(Paths.get("/proc/self/status")).stream().filter(l -> l.startsWith("VmRSS")).findAny().get();
        return Long.parseLong(line.replaceAll("\\D", "")) >> 10;
    }
}
