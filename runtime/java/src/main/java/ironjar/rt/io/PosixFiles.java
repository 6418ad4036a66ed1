package ironjar.rt.io;

import ironjar.rt.memory.Memory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessMode;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The calls on files that only the C library makes. */
final class PosixFiles {
    private PosixFiles() {}

    static byte[] stat(byte[] name, boolean follows) throws IOException {
        return FileFacts.read(FileNames.resolveExisting(name), follows).asStat();
    }

    static byte[] statOfOpen(int descriptor) throws IOException {
        return OpenFile.of(descriptor).facts().asStat();
    }

    /** {@code wanted} has 4 to read, 2 to write and 1 to execute. */
    static void access(byte[] name, int wanted) throws IOException {
        AccessMode[] all = {AccessMode.EXECUTE, AccessMode.WRITE, AccessMode.READ};
        List<AccessMode> modes = new ArrayList<>();
        for (int bit = 0; bit < all.length; bit++) {
            if ((wanted >> bit & 1) != 0) {
                modes.add(all[bit]);
            }
        }
        Path path = FileNames.resolveExisting(name);
        path.getFileSystem().provider().checkAccess(path, modes.toArray(new AccessMode[0]));
    }

    /** It leaves the position alone. */
    static long transferAt(int descriptor, long address, long length, long position, boolean writes)
            throws IOException {
        DiskFile file = Descriptors.get(descriptor, DiskFile.class, Errno.ESPIPE);
        if (!(writes ? file.isWritable() : file.isReadable())) {
            throw new Errno(Errno.EBADF);
        }
        byte[] chunk = new byte[(int) Math.min(length, Description.CHUNK)];
        long done = 0;
        while (done < length) {
            ByteBuffer part = ByteBuffer.wrap(chunk, 0, (int) Math.min(length - done, chunk.length));
            int count;
            if (writes) {
                Memory.read(address + done, chunk, 0, part.remaining());
                count = FileChannels.countOf(file.channels.positional.write(part, position + done));
            } else {
                count = Math.max(FileChannels.countOf(file.channels.positional.read(part, position + done)), 0);
                Memory.write(address + done, chunk, 0, count);
            }
            if (count == 0) {
                break;
            }
            done += count;
        }
        return done;
    }

    /** Gives -1, which is nobody's, where the JDK cannot tell, as on Windows. */
    static long userId() {
        try {
            Class<?> system = Class.forName("com.sun.security.auth.module.UnixSystem");
            return (Long) system.getMethod("getUid").invoke(system.getConstructor().newInstance());
        } catch (ReflectiveOperationException | LinkageError unknown) {
            return -1;
        }
    }
}
