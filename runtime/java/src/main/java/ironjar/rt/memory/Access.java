package ironjar.rt.memory;

import ironjar.rt.boot.Boot;
import ironjar.rt.boot.Settings;
import sun.misc.Unsafe;

/**
 * The receiver of each memory operation, as in {@code Access.getLong.getLong(address)}.
 *
 * <p>Where {@link Boot} rewrites classes, they use a renamed copy of this one whose fields have
 * another type. That is why each operation has a field of its own: it may become a method handle.
 */
public final class Access {
    /** Whether addresses are offsets into {@link Mapping}, which has no copyMemory and no malloc. */
    public static final boolean MAPPED = Boot.isMapped();

    /** Whether only those operations may be used that Android's Unsafe has. */
    public static final boolean ANDROID = Settings.isAndroid();

    static final Unsafe getByte = receiver("getByte");
    static final Unsafe putByte = receiver("putByte");
    static final Unsafe getShort = receiver("getShort");
    static final Unsafe putShort = receiver("putShort");
    static final Unsafe getChar = receiver("getChar");
    static final Unsafe putChar = receiver("putChar");
    static final Unsafe getInt = receiver("getInt");
    static final Unsafe putInt = receiver("putInt");
    static final Unsafe getLong = receiver("getLong");
    static final Unsafe putLong = receiver("putLong");
    static final Unsafe getFloat = receiver("getFloat");
    static final Unsafe putFloat = receiver("putFloat");
    static final Unsafe getDouble = receiver("getDouble");
    static final Unsafe putDouble = receiver("putDouble");
    static final Unsafe getIntVolatile = receiver("getIntVolatile");
    static final Unsafe putIntVolatile = receiver("putIntVolatile");
    static final Unsafe getLongVolatile = receiver("getLongVolatile");
    static final Unsafe putLongVolatile = receiver("putLongVolatile");
    static final Unsafe putOrderedInt = receiver("putOrderedInt");
    static final Unsafe getAndAddInt = receiver("getAndAddInt");
    static final Unsafe getAndSetInt = receiver("getAndSetInt");
    static final Unsafe compareAndSwapInt = receiver("compareAndSwapInt");
    static final Unsafe putOrderedLong = receiver("putOrderedLong");
    static final Unsafe getAndAddLong = receiver("getAndAddLong");
    static final Unsafe getAndSetLong = receiver("getAndSetLong");
    static final Unsafe compareAndSwapLong = receiver("compareAndSwapLong");
    static final Unsafe loadFence = receiver("loadFence");
    static final Unsafe storeFence = receiver("storeFence");
    static final Unsafe fullFence = receiver("fullFence");
    static final Unsafe copyMemory = receiver("copyMemory");
    static final Unsafe allocateMemory = receiver("allocateMemory");
    static final Unsafe reallocateMemory = receiver("reallocateMemory");
    static final Unsafe freeMemory = receiver("freeMemory");

    static final long BYTE_ARRAY = Boot.arrayBase(byte[].class);
    static final long SHORT_ARRAY = Boot.arrayBase(short[].class);
    static final long CHAR_ARRAY = Boot.arrayBase(char[].class);
    static final long INT_ARRAY = Boot.arrayBase(int[].class);
    static final long LONG_ARRAY = Boot.arrayBase(long[].class);
    static final long FLOAT_ARRAY = Boot.arrayBase(float[].class);
    static final long DOUBLE_ARRAY = Boot.arrayBase(double[].class);

    private Access() {}

    private static Unsafe receiver(String operation) {
        return (Unsafe) Boot.receiver(Unsafe.class, operation);
    }
}
