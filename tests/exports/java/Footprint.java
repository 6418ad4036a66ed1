import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/** The memory in use, in megabytes. */
final class Footprint {
    private static final Path STATUS = Paths.get("/proc/self/status");
    private static final double MEGABYTE = 1 << 20;

    private Footprint() {}

    static double javaHeap() {
        return (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) / MEGABYTE;
    }

    /** The pages that the sample's allocator holds. It must have been called before. */
    static double rustHeap() {
        try {
            Method used = Class.forName("sample.ironjar.Pages").getDeclaredMethod("used");
            used.setAccessible(true);
            return (Long) used.invoke(null) / MEGABYTE;
        } catch (ReflectiveOperationException e) {
            throw new AssertionError(e);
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
