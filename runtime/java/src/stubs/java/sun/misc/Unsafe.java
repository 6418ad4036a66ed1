package sun.misc;

/** The part of the JDK's class that the runtime compiles against. Never shipped. */
public final class Unsafe {
    public native byte getByte(long address);
    public native void putByte(long address, byte value);
    public native short getShort(long address);
    public native void putShort(long address, short value);
    public native char getChar(long address);
    public native void putChar(long address, char value);
    public native int getInt(long address);
    public native void putInt(long address, int value);
    public native long getLong(long address);
    public native void putLong(long address, long value);
    public native float getFloat(long address);
    public native void putFloat(long address, float value);
    public native double getDouble(long address);
    public native void putDouble(long address, double value);
    public native int getIntVolatile(Object base, long offset);
    public native void putIntVolatile(Object base, long offset, int value);
    public native long getLongVolatile(Object base, long offset);
    public native void putLongVolatile(Object base, long offset, long value);
    public native void putOrderedInt(Object base, long offset, int value);
    public native int getAndAddInt(Object base, long offset, int value);
    public native int getAndSetInt(Object base, long offset, int value);
    public native boolean compareAndSwapInt(Object base, long offset, int expected, int value);
    public native void putOrderedLong(Object base, long offset, long value);
    public native long getAndAddLong(Object base, long offset, long value);
    public native long getAndSetLong(Object base, long offset, long value);
    public native boolean compareAndSwapLong(Object base, long offset, long expected, long value);
    public native void loadFence();
    public native void storeFence();
    public native void fullFence();
    public native void copyMemory(Object fromBase, long from, Object toBase, long to, long length);
    public native long allocateMemory(long size);
    public native long reallocateMemory(long address, long size);
    public native void freeMemory(long address);
    public native int arrayBaseOffset(Class<?> type);
}
