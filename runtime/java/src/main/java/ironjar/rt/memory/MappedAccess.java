package ironjar.rt.memory;

import ironjar.rt.boot.Reflection;
import java.lang.foreign.ValueLayout;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MutableCallSite;
import java.lang.invoke.VarHandle;

/**
 * The loads and stores of the {@code ffm} memory, which compiled code calls through method handles.
 *
 * <p>Each is too long for C1 to inline, which would bring thirty of the JDK's methods with it, each with its
 * counters. C2 inlines it however large the caller is, since it is reached through a handle.
 *
 * <p>While all memory in use is low, an address is masked. That changes no valid one, and shows C2 that it is within
 * the segment, so the check goes.
 */
public final class MappedAccess {
    /** The addresses from here on are those of {@link FarMemory}, which sets the next two. */
    static final long FAR = 1L << 40;

    static volatile Object[] farSegments;
    /** It is no constant, so that C2 does not inline it at every access. */
    static MethodHandle far;

    private static final Object SEGMENT = Mapping.SEGMENT;

    /** C2 makes an offset part of the instruction only if it fits an int. */
    private static final long MASK = Math.min(Long.highestOneBit(Mapping.SIZE - Long.BYTES), 1L << 31) - 1;

    private static final MethodHandle NARROW = MemoryHandles.fence("loadFence");
    private static final MethodHandle WIDE = MemoryHandles.fence("storeFence");

    /** Never called. The JIT takes a call site's target for a constant, and compiles again if it changes. */
    private static final MutableCallSite WIDTH = new MutableCallSite(NARROW);

    // Each is a VarHandle. No signature here names a new type, so that the class links on every JDK.
    static final Object BYTES = variable("BYTE");
    static final Object SHORTS = variable("SHORT");
    private static final Object CHARS = variable("CHAR");
    static final Object INTS = variable("INT");
    static final Object LONGS = variable("LONG");
    private static final Object FLOATS = variable("FLOAT");
    private static final Object DOUBLES = variable("DOUBLE");

    static {
        // This links the JDK's native method, for which there may be no room later.
        WIDTH.setTarget(NARROW);
    }

    private MappedAccess() {}

    private static Object variable(String type) {
        return ((ValueLayout) Mapping.layout(type, false)).varHandle();
    }

    /** Must precede any use of the memory up to this address. */
    static void admit(long end) {
        if (end > MASK / 2 && WIDTH.getTarget() == NARROW) {
            WIDTH.setTarget(WIDE);
        }
    }

    /** Gives the address as it is, but so that C2 needs no mask for any other near it. */
    public static long low(long address) {
        return WIDTH.getTarget() == NARROW ? address & MASK / 2 : address;
    }

    private static long far(long address, int size, long value) {
        try {
            return (long) far.invokeExact(address, size, value);
        } catch (Throwable failure) {
            throw Reflection.rethrow(failure);
        }
    }

    static Object segmentOf(long address) {
        return WIDTH.getTarget() == NARROW || address < FAR ? SEGMENT : farSegments[(int) (address / FAR)];
    }

    static byte getByte(long address) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            return (byte) far(address, 1, 0);
        }
        return ((VarHandle) BYTES).get$asByte(SEGMENT, address);
    }

    static void putByte(long address, byte value) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            far(address, -1, value);
            return;
        }
        ((VarHandle) BYTES).set(SEGMENT, address, value);
    }

    static short getShort(long address) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            return (short) far(address, 2, 0);
        }
        return ((VarHandle) SHORTS).get$asShort(SEGMENT, address);
    }

    static void putShort(long address, short value) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            far(address, -2, value);
            return;
        }
        ((VarHandle) SHORTS).set(SEGMENT, address, value);
    }

    static char getChar(long address) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            return (char) far(address, 2, 0);
        }
        return ((VarHandle) CHARS).get$asChar(SEGMENT, address);
    }

    static void putChar(long address, char value) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            far(address, -2, value);
            return;
        }
        ((VarHandle) CHARS).set(SEGMENT, address, value);
    }

    static int getInt(long address) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            return (int) far(address, 4, 0);
        }
        return ((VarHandle) INTS).get$asInt(SEGMENT, address);
    }

    static void putInt(long address, int value) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            far(address, -4, value);
            return;
        }
        ((VarHandle) INTS).set(SEGMENT, address, value);
    }

    static long getLong(long address) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            return far(address, 8, 0);
        }
        return ((VarHandle) LONGS).get$asLong(SEGMENT, address);
    }

    static void putLong(long address, long value) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            far(address, -8, value);
            return;
        }
        ((VarHandle) LONGS).set(SEGMENT, address, value);
    }

    static float getFloat(long address) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            return Float.intBitsToFloat((int) far(address, 4, 0));
        }
        return ((VarHandle) FLOATS).get$asFloat(SEGMENT, address);
    }

    static void putFloat(long address, float value) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            far(address, -4, Float.floatToRawIntBits(value));
            return;
        }
        ((VarHandle) FLOATS).set(SEGMENT, address, value);
    }

    static double getDouble(long address) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            return Double.longBitsToDouble(far(address, 8, 0));
        }
        return ((VarHandle) DOUBLES).get$asDouble(SEGMENT, address);
    }

    static void putDouble(long address, double value) {
        if (WIDTH.getTarget() == NARROW) {
            address &= MASK;
        } else if (address >= FAR) {
            far(address, -8, Double.doubleToRawLongBits(value));
            return;
        }
        ((VarHandle) DOUBLES).set(SEGMENT, address, value);
    }
}
