import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The memory in use, in megabytes. */
final class Footprint {
    private static final Path STATUS = Paths.get("/proc/self/status");
    private static final double MEGABYTE = 1 << 20;

    private Footprint() {}

    static double javaHeap() {
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / MEGABYTE;
    }

    /** The pages that the library's allocator holds. It must have been called before. */
    static double rustHeap() {
        try {
            Method used = runtimeClass("Pages").getDeclaredMethod("used");
            used.setAccessible(true);
            return (Long) used.invoke(null) / MEGABYTE;
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
        }
    }

    /** The library is first on the class path. Its private package has another name in each build. */
    static Class<?> runtimeClass(String simpleName) throws ClassNotFoundException {
        try (ZipFile zip = new ZipFile(System.getProperty("java.class.path").split(File.pathSeparator)[0])) {
            String data = zip.stream().map(ZipEntry::getName).filter(it -> it.endsWith("/data.bin")).findAny().get();
            return Class.forName(data.replace("data.bin", simpleName).replace('/', '.'));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static boolean knowsResident() {
        return Files.exists(STATUS);
    }

    /** Of the whole process, or 0 where the system does not tell. */
    static double resident() {
        if (!knowsResident()) {
            return 0;
        }
        try {
            String line = Files.readAllLines(STATUS).stream().filter(it -> it.startsWith("VmRSS")).findAny().get();
            return Long.parseLong(line.replaceAll("\\D", "")) / 1024.0;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
