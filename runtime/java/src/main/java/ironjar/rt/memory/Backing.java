package ironjar.rt.memory;

import ironjar.rt.boot.Reflection;
import ironjar.rt.boot.Settings;
import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.reflect.Method;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.Random;

/** Finds the one segment behind the {@code ffm} memory. The collector frees it with the class loader. */
public final class Backing {
    private static final long MIN_SIZE = 64 << 20;
    private static final long ROOM_FOR_STACKS = 16L << 30;

    /** What {@link #allocate} takes, unless {@code ironjar.heap} says otherwise. */
    private static final long EAGER_SIZE = 256 << 20;

    /** A MemorySegment. No signature here names a new type, so that the class links on every JDK. */
    static Object segment;

    private Backing() {}

    /**
     * Makes a private mapping of an empty file, which costs only the pages that get used. That is not so on
     * Windows, which charges it in full, or on a tmpfs, which holds each page twice and faults when it is full.
     */
    public static boolean mapFile() throws ReflectiveOperationException {
        if (File.separatorChar == '/') {
            for (String folder : new String[] {System.getProperty("java.io.tmpdir"), "/var/tmp", "/tmp"}) {
                if (segment == null) {
                    segment = mapIn(folder);
                }
            }
        }
        return segment != null;
    }

    /** The last resort, as it touches every page at once. */
    public static void allocate() throws ReflectiveOperationException {
        boolean isAsked = System.getProperty("ironjar.heap") != null;
        long heap = isAsked ? Settings.heapBytes() : Math.min(Settings.heapBytes() / 2, EAGER_SIZE);
        Method allocate = Arena.class.getMethod("allocate", long.class, long.class);
        long size = heap + heap / 8 + (8 << 20) & -Pages.SIZE;
        segment = Reflection.invoke(allocate, Arena.ofAuto(), size, (long) Pages.SIZE);
    }

    /** Gives null if the folder will not do. */
    private static Object mapIn(String folder) throws ReflectiveOperationException {
        while (true) {
            // An interrupt closes the channel.
            boolean wasInterrupted = Thread.interrupted();
            try {
                return isInMemory(Paths.get(folder)) ? null : mapNewFile(folder);
            } catch (IOException | RuntimeException refused) {
                if (!Thread.currentThread().isInterrupted()) {
                    return null;
                }
            } finally {
                if (wasInterrupted) {
                    Thread.currentThread().interrupt();
                }
            }
        }
    }

    private static boolean isInMemory(Path folder) throws IOException {
        String type = Files.getFileStore(folder).type();
        return type.endsWith("tmpfs") || type.equals("ramfs");
    }

    private static Object mapNewFile(String folder) throws IOException, ReflectiveOperationException {
        Method map =
                FileChannel.class.getMethod("map", FileChannel.MapMode.class, long.class, long.class, Arena.class);
        Object collected = Arena.ofAuto();
        // Files.createTempFile would start SecureRandom, and cannot ask for a sparse file.
        try (FileChannel file = FileChannel.open(
                Paths.get(folder, "ironjar" + new Random().nextLong()),
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.SPARSE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            for (long size = Math.min(wantedSize(), MappedAccess.FAR); ; size /= 2) {
                try {
                    return Reflection.invoke(map, file, FileChannel.MapMode.PRIVATE, 0L, size & -Pages.SIZE, collected);
                } catch (Exception refused) {
                    if (size / 2 < MIN_SIZE || !file.isOpen()) {
                        throw refused;
                    }
                }
            }
        }
    }

    /** Linux refuses more than its RAM, and each refusal costs a collection and a pause of 100 ms. */
    private static long wantedSize() throws IOException {
        long heapWithGaps = 2 * Settings.heapBytes();
        File memoryInfo = new File("/proc/meminfo");
        if (memoryInfo.canRead()) {
            try (BufferedReader lines = new BufferedReader(new FileReader(memoryInfo))) {
                String total = lines.readLine();
                if (total != null && total.startsWith("MemTotal:") && total.endsWith("kB")) {
                    String kilobytes = total.substring("MemTotal:".length(), total.length() - "kB".length());
                    return Math.min(heapWithGaps + ROOM_FOR_STACKS, Long.parseLong(kilobytes.trim()) << 10);
                }
            }
        }
        return heapWithGaps + (1 << 30);
    }
}
