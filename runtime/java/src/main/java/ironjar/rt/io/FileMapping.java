package ironjar.rt.io;

import ironjar.rt.memory.MappedFile;
import ironjar.rt.memory.Pages;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.StandardOpenOption;
import java.util.concurrent.Callable;

/** A part of a file in Rust's memory. It has a descriptor, so that a dropped class loader ends it too. */
public final class FileMapping extends Description implements Callable<Long> {
    private static FileMapping lastFound;

    private final DiskFile file;
    private final long offset;
    private final long length;
    private final boolean isWritable;
    private final MappedFile mapped = new MappedFile();

    private FileMapping(DiskFile file, long offset, long length, boolean isWritable) {
        this.file = file;
        this.offset = offset;
        this.length = length;
        this.isWritable = isWritable;
    }

    /** The length is in whole pages. */
    static int map(int descriptor, long offset, long length, boolean isShared) throws IOException {
        DiskFile file = Descriptors.get(descriptor, DiskFile.class, Errno.ENODEV);
        if (!file.isReadable()) {
            throw new Errno(Errno.EACCES);
        }
        // Java would lengthen the file to fit.
        long present = Math.min(length, file.channels.positional.size() - offset);
        if (present <= length - Pages.SIZE) {
            throw new Errno(Errno.ENOSYS);
        }
        return Descriptors.open(new FileMapping(file, offset, present, isShared && file.isWritable()));
    }

    @Override
    public void open() throws IOException {
        // An interrupt would close the channel, and so end the file's locks.
        Shield.call(this);
    }

    @Override
    public Long call() throws IOException {
        synchronized (file.inode) {
            if (file.channels.mappable == null) {
                StandardOpenOption more = file.isWritable() ? StandardOpenOption.WRITE : StandardOpenOption.READ;
                file.channels.mappable = FileChannel.open(file.inode.requirePath(), StandardOpenOption.READ, more);
            }
            mapped.map(file.channels.mappable, isWritable, offset, length);
        }
        return 0L;
    }

    @Override
    public void close() {
        mapped.unmap();
    }

    private static FileMapping of(int descriptor) throws IOException {
        return Descriptors.get(descriptor, FileMapping.class, Errno.EBADF);
    }

    static long address(int descriptor) throws IOException {
        return of(descriptor).mapped.address;
    }

    static boolean isWritable(int descriptor) throws IOException {
        return of(descriptor).isWritable;
    }

    static void sync(int descriptor) throws IOException {
        of(descriptor).mapped.force();
    }

    /** Whether a file is mapped at all of these bytes. */
    public static boolean covers(long start, long size) {
        FileMapping likely = lastFound;
        if (likely != null && likely.has(start, size)) {
            return true;
        }
        for (Description description : Descriptors.prepare()) {
            if (description instanceof FileMapping && ((FileMapping) description).has(start, size)) {
                lastFound = (FileMapping) description;
                return true;
            }
        }
        return false;
    }

    private boolean has(long start, long size) {
        long own = mapped.address;
        return own != 0 && start >= own && size >= 0 && size <= own + length - start;
    }
}
