package ironjar.rt.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** The {@code ffm} memory: the segment of {@link Backing}, in which an address is an offset. */
final class Mapping {
    /** A MemorySegment. No signature here names a new type, so that the class links on every JDK. */
    static final Object SEGMENT = Backing.segment;

    static final long SIZE = ((MemorySegment) SEGMENT).byteSize();

    private static final boolean DISCARDS_TO_ZERO =
            ((MemorySegment) SEGMENT).isMapped() && System.getProperty("os.name").equals("Linux");

    private static final Object BYTES;
    private static final Object SHORTS;
    private static final Object CHARS;
    private static final Object INTS;
    private static final Object LONGS;
    private static final Object FLOATS;
    private static final Object DOUBLES;

    static {
        try {
            BYTES = layout("BYTE", false);
            SHORTS = layout("SHORT", false);
            CHARS = layout("CHAR", false);
            INTS = layout("INT", false);
            LONGS = layout("LONG", false);
            FLOATS = layout("FLOAT", false);
            DOUBLES = layout("DOUBLE", false);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK's java.lang.foreign lacks a layout", e);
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
    static boolean tryToDiscard(long address, long length) {
        try {
            discard(address, length);
            return true;
        } catch (OutOfMemoryError noHeap) {
            return false;
        }
    }

    private static void discard(long address, long length) {
        long start = address + Pages.SIZE - 1 & -Pages.SIZE;
        long end = address + length & -Pages.SIZE;
        if (start < end && ((MemorySegment) SEGMENT).isMapped()) {
            ((MemorySegment) SEGMENT).asSlice(start, end - start).unload();
        }
    }

    /** Zeroes a range of several pages, without touching them where discarding zeroes, as on Linux. */
    static void zero(long address, long length) {
        long start = address + Pages.SIZE - 1 & -Pages.SIZE;
        long end = address + length & -Pages.SIZE;
        if (DISCARDS_TO_ZERO && tryToDiscard(start, end - start)) {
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
}
