package ironjar.rt.memory;

import ironjar.rt.boot.Boot;
import ironjar.rt.boot.Reflection;
import ironjar.rt.boot.Settings;
import ironjar.rt.io.Errno;
import java.io.IOException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.MappedByteBuffer;
import java.nio.channels.FileChannel;

/** Gives a mapping of Java's an address in Rust's memory. No signature here names a new type. */
public final class MappedFile {
    /** 0 unless it is mapped. */
    public volatile long address;

    /** From JDK 22 on, a MemorySegment and its Arena. */
    private Object segment;

    private Object arena;
    private MappedByteBuffer buffer;

    public void map(FileChannel channel, boolean writes, long offset, long length) throws IOException {
        FileChannel.MapMode mode = writes ? FileChannel.MapMode.READ_WRITE : FileChannel.MapMode.READ_ONLY;
        try {
            if (Settings.jdk() >= 22) {
                arena = Arena.ofShared();
                Method map = FileChannel.class.getMethod(
                        "map", FileChannel.MapMode.class, long.class, long.class, Arena.class);
                segment = Reflection.invoke(map, channel, mode, offset, length, arena);
                address = Access.MAPPED ? FarMemory.add(segment) : ((MemorySegment) segment).address();
            } else if (length > Integer.MAX_VALUE) {
                throw new Errno(Errno.EOVERFLOW);
            } else {
                buffer = channel.map(mode, offset, length);
                Object field = callUnsafe("objectFieldOffset", Field.class, Buffer.class.getDeclaredField("address"));
                Method read = unsafe().getClass().getMethod("getLong", Object.class, long.class);
                address = (Long) Reflection.invoke(read, unsafe(), buffer, field);
            }
        } catch (ReflectiveOperationException absent) {
            throw new Errno(Errno.ENOSYS);
        }
    }

    public void force() {
        if (buffer != null) {
            buffer.force();
        } else {
            ((MemorySegment) segment).force();
        }
    }

    public void unmap() {
        if (Access.MAPPED && address != 0) {
            FarMemory.remove(address);
        }
        address = 0;
        try {
            if (arena != null) {
                ((Arena) arena).close();
            } else if (buffer != null) {
                callUnsafe("invokeCleaner", ByteBuffer.class, buffer);
            }
        } catch (ReflectiveOperationException onJava8) {
            // The collector unmaps it.
        }
        arena = null;
        buffer = null;
    }

    private static Object callUnsafe(String name, Class<?> type, Object argument) throws ReflectiveOperationException {
        return Reflection.invoke(unsafe().getClass().getMethod(name, type), unsafe(), argument);
    }

    private static Object unsafe() {
        return Boot.unsafeForOldJdks();
    }
}
