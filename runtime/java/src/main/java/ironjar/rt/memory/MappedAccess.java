package ironjar.rt.memory;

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
    private static final Object SEGMENT = Mapping.SEGMENT;

    /** C2 makes an offset part of the instruction only if it fits an int. */
    private static final long MASK = Math.min(Long.highestOneBit(Mapping.SIZE - Long.BYTES), 1L << 31) - 1;

    private static final MethodHandle NARROW = MemoryHandles.fence("loadFence");
    private static final MethodHandle WIDE = MemoryHandles.fence("storeFence");

    /** Never called. The JIT takes a call site's target for a constant, and compiles again if it changes. */
    private static final MutableCallSite WIDTH = new MutableCallSite(NARROW);

    // Each is a VarHandle. No signature here names a new type, so that the class links on every JDK.
    private static final Object BYTES = variable("BYTE");
    private static final Object SHORTS = variable("SHORT");
    private static final Object CHARS = variable("CHAR");
    private static final Object INTS = variable("INT");
    private static final Object LONGS = variable("LONG");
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

    static byte getByte(long address) {
        return ((VarHandle) BYTES).get$asByte(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address);
    }

    static void putByte(long address, byte value) {
        ((VarHandle) BYTES).set(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address, value);
    }

    static short getShort(long address) {
        return ((VarHandle) SHORTS).get$asShort(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address);
    }

    static void putShort(long address, short value) {
        ((VarHandle) SHORTS).set(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address, value);
    }

    static char getChar(long address) {
        return ((VarHandle) CHARS).get$asChar(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address);
    }

    static void putChar(long address, char value) {
        ((VarHandle) CHARS).set(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address, value);
    }

    static int getInt(long address) {
        return ((VarHandle) INTS).get$asInt(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address);
    }

    static void putInt(long address, int value) {
        ((VarHandle) INTS).set(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address, value);
    }

    static long getLong(long address) {
        return ((VarHandle) LONGS).get$asLong(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address);
    }

    static void putLong(long address, long value) {
        ((VarHandle) LONGS).set(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address, value);
    }

    static float getFloat(long address) {
        return ((VarHandle) FLOATS).get$asFloat(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address);
    }

    static void putFloat(long address, float value) {
        ((VarHandle) FLOATS).set(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address, value);
    }

    static double getDouble(long address) {
        return ((VarHandle) DOUBLES).get$asDouble(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address);
    }

    static void putDouble(long address, double value) {
        ((VarHandle) DOUBLES).set(SEGMENT, WIDTH.getTarget() == NARROW ? address & MASK : address, value);
    }
}
