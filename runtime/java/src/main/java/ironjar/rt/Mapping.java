package ironjar.rt;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;
import java.lang.reflect.Method;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;
import java.util.Random;

/**
 * The {@code ffm} memory: one private mapping of an empty file, in which an address is an offset.
 * Pages come on first use, and the collector unmaps it with the class loader.
 */
final class Mapping {
    private static final long MIN_SIZE = 64 << 20;
    private static final long ROOM_FOR_STACKS = 16L << 30;

    static final long SIZE;
    /** A MemorySegment. No signature here names a new type, so that the class links on every JDK. */
    static final Object SEGMENT;

    private static final Object BYTES;
    private static final Object SHORTS;
    private static final Object CHARS;
    private static final Object INTS;
    private static final Object LONGS;
    private static final Object FLOATS;
    private static final Object DOUBLES;

    static {
        try {
            SEGMENT = map();
            SIZE = ((MemorySegment) SEGMENT).byteSize();
            BYTES = layout("BYTE", false);
            SHORTS = layout("SHORT", false);
            CHARS = layout("CHAR", false);
            INTS = layout("INT", false);
            LONGS = layout("LONG", false);
            FLOATS = layout("FLOAT", false);
            DOUBLES = layout("DOUBLE", false);
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError(
                    "Ironjar could not map its memory from a file in java.io.tmpdir (" + e + "). "
                            + "Name a writable folder there, or pass --sun-misc-unsafe-memory-access=allow",
                    e);
        }
    }

    private Mapping() {}

    /** The ValueLayout of a type, whose name is in capitals. */
    static Object layout(String type, boolean aligned) throws ReflectiveOperationException {
        String name = "JAVA_" + type + (aligned || type.equals("BYTE") ? "" : "_UNALIGNED");
        return ValueLayout.class.getField(name).get(null);
    }

    static void copy(long to, long from, long length) {
        MemorySegment.copy((MemorySegment) SEGMENT, from, (MemorySegment) SEGMENT, to, length);
    }

    static void read(long address, Object array, int offset, int length) {
        MemorySegment.copy((MemorySegment) SEGMENT, (ValueLayout) layoutOf(array), address, array, offset, length);
    }

    static void write(long address, Object array, int offset, int length) {
        MemorySegment.copy(array, offset, (MemorySegment) SEGMENT, (ValueLayout) layoutOf(array), address, length);
    }

    /** Gives the whole pages of a range back to the system. Their contents are then undefined. */
    static void discard(long address, long length) {
        long start = address + Pages.SIZE - 1 & -Pages.SIZE;
        long end = address + length & -Pages.SIZE;
        if (start < end) {
            ((MemorySegment) SEGMENT).asSlice(start, end - start).unload();
        }
    }

    /** Zeroes a range of several pages, without touching them where discarding zeroes, as on Linux. */
    static void zero(long address, long length) {
        long start = address + Pages.SIZE - 1 & -Pages.SIZE;
        long end = address + length & -Pages.SIZE;
        if (System.getProperty("os.name").equals("Linux")) {
            discard(start, end - start);
            Memory.fill(address, 0, start - address);
            Memory.fill(end, 0, address + length - end);
        } else {
            Memory.fill(address, 0, length);
        }
    }

    private static Object layoutOf(Object array) {
        return array instanceof byte[] ? BYTES
                : array instanceof int[] ? INTS
                : array instanceof long[] ? LONGS
                : array instanceof double[] ? DOUBLES
                : array instanceof float[] ? FLOATS
                : array instanceof char[] ? CHARS
                : SHORTS;
    }

    private static Object map() throws IOException, ReflectiveOperationException {
        Method map =
                FileChannel.class.getMethod("map", FileChannel.MapMode.class, long.class, long.class, Arena.class);
        Object collected = Arena.ofAuto();
        // Files.createTempFile would start SecureRandom, and cannot ask for a sparse file.
        Path path = Paths.get(System.getProperty("java.io.tmpdir"), "ironjar" + new Random().nextLong());
        try (FileChannel file = FileChannel.open(
                path,
                StandardOpenOption.CREATE_NEW,
                StandardOpenOption.SPARSE,
                StandardOpenOption.READ,
                StandardOpenOption.WRITE,
                StandardOpenOption.DELETE_ON_CLOSE)) {
            for (long size = wantedSize(); ; size /= 2) {
                try {
                    return Reflection.invoke(map, file, FileChannel.MapMode.PRIVATE, 0L, size & -Pages.SIZE, collected);
                } catch (Exception refused) {
                    if (size / 2 < MIN_SIZE) {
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
