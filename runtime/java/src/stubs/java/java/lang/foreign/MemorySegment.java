package java.lang.foreign;

/** The part of the JDK's type that the runtime compiles against. Never shipped. */
public interface MemorySegment {
    long address();

    long byteSize();

    void force();

    MemorySegment asSlice(long offset, long size);

    boolean isMapped();

    void unload();

    static void copy(MemorySegment from, long fromOffset, MemorySegment to, long toOffset, long bytes) {}

    static void copy(MemorySegment from, ValueLayout layout, long offset, Object array, int index, int count) {}

    static void copy(Object array, int index, MemorySegment to, ValueLayout layout, long offset, int count) {}
}
