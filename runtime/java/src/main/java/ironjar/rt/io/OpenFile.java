package ironjar.rt.io;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** A file of any type that was opened by name, and the calls that all of them take. */
public abstract class OpenFile extends Description {
    // Linux's values.
    static final int O_RDONLY = 0;
    static final int O_WRONLY = 1;
    static final int O_ACCMODE = 3;
    static final int O_CREAT = 0100;
    static final int O_EXCL = 0200;
    static final int O_TRUNC = 01000;
    static final int O_APPEND = 02000;
    static final int O_NONBLOCK = 04000;
    static final int O_DSYNC = 010000;
    static final int O_SYNC = 04000000;
    private static final int O_DIRECTORY = 040000;
    private static final int O_NOFOLLOW = 0100000;
    /** {@code O_DIRECT}, {@code O_ASYNC}, {@code O_PATH} and {@code O_TMPFILE}. */
    private static final int IMPOSSIBLE = 030420000;

    /** As it was when the file was opened. */
    final Path path;

    final int flags;

    /** Null unless it is open. */
    Inode inode;

    OpenFile(Path path, int flags) {
        this.path = path;
        this.flags = flags;
    }

    /** {@code origin} is 0 for the start, 1 for the position and 2 for the end. */
    abstract long seek(int origin, long offset) throws IOException;

    abstract FileFacts facts() throws IOException;

    /** A path at which a child would read or write just where this file does, or null. */
    public abstract Path shareWithChild(boolean forWriting) throws IOException;

    /** Whether a read or a write can wait for long. */
    abstract boolean mayWait();

    final int flags() {
        return flags & (O_ACCMODE | O_APPEND | O_DSYNC | O_SYNC);
    }

    final boolean isReadable() {
        return (flags & O_ACCMODE) != O_WRONLY;
    }

    final boolean isWritable() {
        return (flags & O_ACCMODE) != O_RDONLY;
    }

    static OpenFile of(int descriptor) throws IOException {
        return Descriptors.get(descriptor, OpenFile.class, Errno.EINVAL);
    }

    static int open(byte[] name, int flags, int mode) throws IOException {
        Path path = FileNames.resolveExisting(name);
        FileFacts found = (flags & O_EXCL) != 0 ? null : FileFacts.find(path);
        if ((flags & IMPOSSIBLE) != 0) {
            throw new Errno(Errno.ENOTSUP);
        } else if ((flags & O_NOFOLLOW) != 0 && (flags & O_EXCL) == 0 && Files.isSymbolicLink(path)) {
            // A link that is swapped in after this check is followed.
            throw new Errno(Errno.ELOOP);
        } else if ((flags & O_DIRECTORY) != 0 && !FileFacts.read(path, true).is(FileFacts.FOLDER)) {
            throw new Errno(Errno.ENOTDIR);
        } else if (found == null && (flags & (O_CREAT | O_ACCMODE)) == O_CREAT) {
            // Java creates only what it may write.
            Files.createFile(path, FileChanges.initial(mode));
            return open(name, flags & ~(O_CREAT | O_EXCL), mode);
        } else if (!FileNames.isUnix() && found != null && found.is(FileFacts.FOLDER) && (flags & O_ACCMODE) == 0) {
            return Descriptors.open(new WindowsFolder(path, flags, found));
        }
        boolean isStream = found != null && (found.is(FileFacts.FIFO) || found.is(FileFacts.CHARACTER_DEVICE));
        OpenFile file = isStream ? new StreamFile(path, flags, found) : new DiskFile(path, flags, mode, found);
        if ((flags & O_NONBLOCK) != 0 && file.mayWait()) {
            throw new Errno(Errno.ENOSYS);
        }
        return Descriptors.open(file);
    }

    static long seek(int descriptor, int origin, long offset) throws IOException {
        return Descriptors.get(descriptor, OpenFile.class, Errno.ESPIPE).seek(origin, offset);
    }

    static void resize(int descriptor, long size) throws IOException {
        Descriptors.get(descriptor, DiskFile.class, Errno.EINVAL).resize(size);
    }

    static void sync(int descriptor, boolean withFacts) throws IOException {
        // Windows gives no way to sync a folder.
        if (!(Descriptors.get(descriptor) instanceof WindowsFolder)) {
            Descriptors.get(descriptor, DiskFile.class, Errno.EINVAL).channels.positional.force(withFacts);
        }
    }

    static byte[] facts(int descriptor) throws IOException {
        Description any = Descriptors.get(descriptor);
        return (any instanceof OpenFile ? ((OpenFile) any).facts() : FileFacts.ofUnnamed(any)).encode();
    }

    static byte[] currentName(int descriptor) throws IOException {
        return FileNames.bytesOf(of(descriptor).inode.requirePath().toRealPath());
    }
}
