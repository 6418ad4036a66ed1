package ironjar.rt.memory;

import java.lang.foreign.MemorySegment;
import java.lang.foreign.ValueLayout;

/** The {@code ffm} memory: the segment of {@link Backing}, in which an address is an offset. */
final class Mapping {
    /** A MemorySegment. No signature here names a new type, so that the class links on every JDK. */
    static final Object SEGMENT = Backing.segment;

    static final long SIZE = ((MemorySegment) SEGMENT).byteSize();

    private static final long OFFSET = MappedAccess.FAR - 1;
    private static final boolean DISCARDS_TO_ZERO =
            ((MemorySegment) SEGMENT).isMapped() && System.getProperty("os.name").equals("Linux");

    private static final Object BYTES = layout("BYTE", false);
    private static final Object SHORTS = layout("SHORT", false);
    private static final Object CHARS = layout("CHAR", false);
    private static final Object INTS = layout("INT", false);
    private static final Object LONGS = layout("LONG", false);
    private static final Object FLOATS = layout("FLOAT", false);
    private static final Object DOUBLES = layout("DOUBLE", false);

    private Mapping() {}

    /** The ValueLayout of a type, whose name is in capitals. */
    static Object layout(String type, boolean aligned) {
        String name = "JAVA_" + type + (aligned || type.equals("BYTE") ? "" : "_UNALIGNED");
        try {
            return ValueLayout.class.getField(name).get(null);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("this JDK's java.lang.foreign lacks " + name, e);
        }
    }

    static void copy(long to, long from, long length) {
        Object source = MappedAccess.segmentOf(from);
        Object target = MappedAccess.segmentOf(to);
        MemorySegment.copy((MemorySegment) source, from & OFFSET, (MemorySegment) target, to & OFFSET, length);
    }

    static void read(long address, Object array, int offset, int length) {
        Object own = MappedAccess.segmentOf(address);
        MemorySegment.copy((MemorySegment) own, (ValueLayout) layoutOf(array), address & OFFSET, array, offset, length);
    }

    static void write(long address, Object array, int offset, int length) {
        Object own = MappedAccess.segmentOf(address);
        MemorySegment.copy(array, offset, (MemorySegment) own, (ValueLayout) layoutOf(array), address & OFFSET, length);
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
