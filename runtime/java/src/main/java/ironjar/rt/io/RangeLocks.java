package ironjar.rt.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.AsynchronousFileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.util.ArrayList;
import java.util.List;

/**
 * The {@code fcntl} locks on one file, which belong to the whole JAR. The inode's monitor guards them.
 *
 * <p>Java cannot change a lock that it holds, so one that a request overlaps is released and taken again. If another
 * process comes between the two, the request fails with {@code ENOLCK}.
 */
final class RangeLocks implements Closeable {
    // Linux's values.
    private static final int SHARED = 0;
    private static final int EXCLUSIVE = 1;
    private static final int NONE = 2;

    private static final long RETRY_MILLIS = 10;

    private final Inode inode;
    private final List<FileLock> held = new ArrayList<>();

    private RangeLocks(Inode inode) {
        this.inode = inode;
    }

    /** Gives whether it did. {@code end} is exclusive. */
    static boolean set(int descriptor, int kind, long start, long end, boolean waits) throws IOException {
        DiskFile file = Descriptors.get(descriptor, DiskFile.class, Errno.EINVAL);
        if (kind == SHARED && !file.isReadable() || kind == EXCLUSIVE && !file.isWritable()) {
            throw new Errno(Errno.EBADF);
        }
        boolean wasInterrupted = false;
        try {
            synchronized (file.inode) {
                while (!of(file).change(file, kind, start, end, false)) {
                    if (!waits) {
                        return false;
                    }
                    // Another process gives no notice.
                    wasInterrupted |= Interrupts.waitOn(file.inode, RETRY_MILLIS);
                }
                return true;
            }
        } finally {
            Interrupts.restore(wasInterrupted);
        }
    }

    /** The kind of another's lock that is in the way of this one. Only trying tells. */
    static int obstacle(int descriptor, int kind, long start, long end) throws IOException {
        DiskFile file = Descriptors.get(descriptor, DiskFile.class, Errno.EINVAL);
        synchronized (file.inode) {
            if (file.isReadable() && !of(file).change(file, SHARED, start, end, true)) {
                return EXCLUSIVE;
            }
            if (kind == SHARED && file.isReadable()) {
                return NONE;
            }
            // With one kind of access, the answer is for the kind of lock that it can take.
            boolean isFree = !file.isWritable() || of(file).change(file, EXCLUSIVE, start, end, true);
            return isFree ? NONE : file.isReadable() ? SHARED : EXCLUSIVE;
        }
    }

    private static RangeLocks of(DiskFile file) {
        return file.inode.rangeLocks != null ? (RangeLocks) file.inode.rangeLocks : new RangeLocks(file.inode);
    }

    /** A change that is refused, or is only a test, leaves the locks as they were. */
    private boolean change(DiskFile file, int kind, long start, long end, boolean isTest) throws IOException {
        List<FileLock> overlapped = new ArrayList<>();
        for (FileLock lock : held) {
            if (lock.overlaps(start, end - start)) {
                boolean covers = lock.position() <= start && end <= lock.position() + lock.size();
                if (covers && (kind == (lock.isShared() ? SHARED : EXCLUSIVE) || isTest && kind == SHARED)) {
                    return true;
                }
                overlapped.add(lock);
            }
        }
        try {
            for (FileLock lock : overlapped) {
                release(lock);
            }
            boolean isGranted = kind == NONE || take(file.channels.positional, start, end, kind == SHARED);
            if (isGranted && isTest) {
                release(held.get(held.size() - 1));
            }
            for (FileLock lock : overlapped) {
                long itsEnd = lock.position() + lock.size();
                if (isGranted && !isTest) {
                    takeAgain(lock, lock.position(), start);
                    takeAgain(lock, end, itsEnd);
                } else {
                    takeAgain(lock, lock.position(), itsEnd);
                }
            }
            return isGranted;
        } finally {
            inode.rangeLocks = held.isEmpty() ? null : this;
        }
    }

    private void takeAgain(FileLock old, long start, long end) throws IOException {
        if (start < end && !take((AsynchronousFileChannel) old.acquiredBy(), start, end, old.isShared())) {
            throw new Errno(Errno.ENOLCK);
        }
    }

    private boolean take(AsynchronousFileChannel channel, long start, long end, boolean isShared) throws IOException {
        try {
            FileLock lock = channel.tryLock(start, end - start, isShared);
            return lock != null && held.add(lock);
        } catch (OverlappingFileLockException heldInThisJvm) {
            return false;
        }
    }

    private void release(FileLock lock) throws IOException {
        held.remove(lock);
        lock.release();
    }

    /** As natively, closing any descriptor of the file ends them all. */
    @Override
    public void close() throws IOException {
        inode.rangeLocks = null;
        while (!held.isEmpty()) {
            release(held.get(0));
        }
    }
}
