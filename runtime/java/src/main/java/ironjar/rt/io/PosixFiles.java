package ironjar.rt.io;

import ironjar.rt.memory.Memory;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessMode;
import java.nio.file.FileStore;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The calls on files that only Unix has. */
final class PosixFiles {
    private PosixFiles() {}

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
        } else if (writes && (file.flags & OpenFile.O_APPEND) != 0) {
            // As on Linux.
            return Descriptors.write(descriptor, address, length);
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

    /** The bytes of the file's disk: 0 asks for all, 1 for the free, and 2 for those that the user may fill. */
    static long space(byte[] name, int kind) throws IOException {
        FileStore disk = Files.getFileStore(FileNames.resolveExisting(name));
        return kind == 0 ? disk.getTotalSpace() : kind == 1 ? disk.getUnallocatedSpace() : disk.getUsableSpace();
    }
}
