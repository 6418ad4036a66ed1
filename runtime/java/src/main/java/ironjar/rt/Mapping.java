package ironjar.rt;

import static java.lang.invoke.MethodType.methodType;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileReader;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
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
    /** A MemorySegment. */
    static final Object SEGMENT;

    private static final MethodHandle COPY;
    private static final MethodHandle READ;
    private static final MethodHandle WRITE;
    private static final Method SLICE;
    private static final Method UNLOAD;

    private static final Object BYTES;
    private static final Object SHORTS;
    private static final Object CHARS;
    private static final Object INTS;
    private static final Object LONGS;
    private static final Object FLOATS;
    private static final Object DOUBLES;

    static {
        try {
            Class<?> segment = Class.forName("java.lang.foreign.MemorySegment");
            Class<?> layout = Class.forName("java.lang.foreign.ValueLayout");
            SEGMENT = map();
            SIZE = (Long) segment.getMethod("byteSize").invoke(SEGMENT);
            COPY = copier(segment, methodType(void.class, segment, long.class, segment, long.class, long.class));
            READ = copier(
                    segment, methodType(void.class, segment, layout, long.class, Object.class, int.class, int.class));
            WRITE = copier(
                    segment, methodType(void.class, Object.class, int.class, segment, layout, long.class, int.class));
            SLICE = segment.getMethod("asSlice", long.class, long.class);
            UNLOAD = segment.getMethod("unload");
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
        return Class.forName("java.lang.foreign.ValueLayout").getField(name).get(null);
    }

    static void copy(long to, long from, long length) {
        try {
            COPY.invokeExact(SEGMENT, from, SEGMENT, to, length);
        } catch (Throwable thrown) {
            throw Reflection.rethrow(thrown);
        }
    }

    static void read(long address, Object array, int offset, int length) {
        try {
            READ.invokeExact(SEGMENT, layoutOf(array), address, array, offset, length);
        } catch (Throwable thrown) {
            throw Reflection.rethrow(thrown);
        }
    }

    static void write(long address, Object array, int offset, int length) {
        try {
            WRITE.invokeExact(array, offset, SEGMENT, layoutOf(array), address, length);
        } catch (Throwable thrown) {
            throw Reflection.rethrow(thrown);
        }
    }

    /** Gives the whole pages of a range back to the system. Their contents are then undefined. */
    static void discard(long address, long length) {
        long start = address + Pages.SIZE - 1 & -Pages.SIZE;
        long end = address + length & -Pages.SIZE;
        if (start < end) {
            try {
                Reflection.invoke(UNLOAD, Reflection.invoke(SLICE, SEGMENT, start, end - start));
            } catch (IllegalAccessException e) {
                throw new AssertionError(e);
            }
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

    private static MethodHandle copier(Class<?> segment, MethodType type) throws ReflectiveOperationException {
        return MethodHandles.lookup().findStatic(segment, "copy", type).asType(type.erase());
    }

    private static Object map() throws IOException, ReflectiveOperationException {
        Class<?> arena = Class.forName("java.lang.foreign.Arena");
        Method map = FileChannel.class.getMethod("map", FileChannel.MapMode.class, long.class, long.class, arena);
        Object collected = arena.getMethod("ofAuto").invoke(null);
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
