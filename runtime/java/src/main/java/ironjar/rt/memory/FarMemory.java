package ironjar.rt.memory;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.VarHandle;
import java.util.Arrays;

/** The mapped files of the {@code ffm} memory. The high bits of an address number its segment. */
final class FarMemory {
    private FarMemory() {}

    static synchronized long add(Object segment) throws ReflectiveOperationException {
        Object[] all = MappedAccess.farSegments;
        if (all == null) {
            MethodType type = MethodType.methodType(long.class, long.class, int.class, long.class);
            MappedAccess.far = MethodHandles.lookup().findStatic(FarMemory.class, "access", type);
            MappedAccess.admit(MappedAccess.FAR);
            all = new Object[2];
        }
        int number = 1;
        while (number < all.length && all[number] != null) {
            number++;
        }
        all = number < all.length ? all : Arrays.copyOf(all, 2 * number);
        all[number] = segment;
        MappedAccess.farSegments = all;
        return number * MappedAccess.FAR;
    }

    static synchronized void remove(long address) {
        MappedAccess.farSegments[(int) (address / MappedAccess.FAR)] = null;
    }

    /** Loads so many bytes, or with a negated size, stores them. */
    static long access(long address, int size, long value) {
        Object segment = MappedAccess.farSegments[(int) (address / MappedAccess.FAR)];
        long offset = address & MappedAccess.FAR - 1;
        switch (size) {
            case 1:
                return ((VarHandle) MappedAccess.BYTES).get$asByte(segment, offset);
            case 2:
                return ((VarHandle) MappedAccess.SHORTS).get$asShort(segment, offset);
            case 4:
                return ((VarHandle) MappedAccess.INTS).get$asInt(segment, offset);
            case 8:
                return ((VarHandle) MappedAccess.LONGS).get$asLong(segment, offset);
            case -1:
                ((VarHandle) MappedAccess.BYTES).set(segment, offset, (byte) value);
                return 0;
            case -2:
                ((VarHandle) MappedAccess.SHORTS).set(segment, offset, (short) value);
                return 0;
            case -4:
                ((VarHandle) MappedAccess.INTS).set(segment, offset, (int) value);
                return 0;
            default:
                ((VarHandle) MappedAccess.LONGS).set(segment, offset, value);
                return 0;
        }
    }
}
