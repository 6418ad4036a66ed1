package ironjar.rt.io;

import java.io.IOException;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;

/**
 * The locks on one file. Each belongs to an open file, as with {@code flock}. Java has only {@code fcntl}'s,
 * which belong to the process, so one of those stands for all the holders here.
 *
 * <p>That kind ends when the process closes any descriptor of the file. So while it is locked, closed
 * channels stay open as spares, which later openings use again. The inode's monitor guards everything.
 */
final class FileLocks {
    private static final long RETRY_MILLIS = 10;

    private final Inode inode;
    private FileLock lock;
    private int holders;
    private FileChannels spares;

    /** Whether Java code or another JAR was seen to hold a lock, which closing would end just the same. */
    private boolean isLockedByJava;

    FileLocks(Inode inode) {
        this.inode = inode;
    }

    static boolean lock(int descriptor, boolean isShared, boolean waits) throws IOException {
        DiskFile file = Descriptors.get(descriptor, DiskFile.class, Errno.ENOTSUP);
        Inode inode = file.inode;
        boolean wasInterrupted = false;
        boolean hasMetJava;
        try {
            synchronized (inode) {
                boolean knewOfJava = inode.locks.isLockedByJava;
                while (!inode.locks.tryLock(file, isShared) && waits) {
                    // Another process gives no notice.
                    wasInterrupted |= Interrupts.waitOn(inode, RETRY_MILLIS);
                }
                hasMetJava = inode.locks.isLockedByJava && !knewOfJava;
            }
        } finally {
            Interrupts.restore(wasInterrupted);
        }
        if (hasMetJava) {
            // Nothing tells when such a lock ends, so the spares kept for earlier ones are checked now.
            Inode.sweep();
        }
        return file.holdsLock;
    }

    static void unlock(int descriptor) throws IOException {
        DiskFile file = Descriptors.get(descriptor, DiskFile.class, Errno.ENOTSUP);
        synchronized (file.inode) {
            file.inode.locks.unlock(file);
        }
    }

    private boolean tryLock(DiskFile file, boolean isShared) throws IOException {
        if (file.holdsLock && lock.isShared() == isShared) {
            return true;
        }
        unlock(file);
        if (lock == null) {
            lock = tryLockProcess(channelsFor(file, isShared ? FileChannels.READ : FileChannels.WRITE), isShared);
            if (lock == null) {
                closeSpares();
                return false;
            }
        } else if (!isShared || !lock.isShared()) {
            return false;
        }
        holders++;
        file.holdsLock = true;
        return true;
    }

    /** A shared lock needs a channel that may read, and the other kind one that may write. */
    private FileChannels channelsFor(DiskFile file, int access) throws IOException {
        if ((file.channels.access & access) != 0) {
            return file.channels;
        }
        for (FileChannels spare = spares; spare != null; spare = spare.next) {
            if ((spare.access & access) != 0) {
                return spare;
            }
        }
        FileChannels opened = new FileChannels(access);
        opened.open(inode.requirePath(), 0, 0);
        opened.next = spares;
        spares = opened;
        return opened;
    }

    private FileLock tryLockProcess(FileChannels channels, boolean isShared) throws IOException {
        // Windows bars other channels from what is locked, so there it is a byte that no file has.
        long start = FileNames.isUnix() ? 0 : Long.MAX_VALUE - 1;
        try {
            FileLock taken = channels.positional.tryLock(start, Long.MAX_VALUE - start, isShared);
            isLockedByJava = false;
            return taken;
        } catch (OverlappingFileLockException heldInThisJvm) {
            isLockedByJava = FileNames.isUnix();
            return null;
        }
    }

    void unlock(DiskFile file) throws IOException {
        if (file.holdsLock) {
            if (holders == 1) {
                try {
                    lock.release();
                } catch (IOException failure) {
                    // Closing the file's channels ends it too, and nothing keeps them open from here on.
                }
                lock = null;
            }
            holders--;
            file.holdsLock = false;
            inode.notifyAll();
            closeSpares();
        }
    }

    boolean forbidClosing() {
        return FileNames.isUnix() && (lock != null || isLockedByJava);
    }

    boolean keepChannels() {
        return spares != null;
    }

    /** Takes over the file's channels, and closes them as soon as that is harmless. */
    void retireChannelsOf(DiskFile file) throws IOException {
        if (file.channels != null) {
            file.channels.next = spares;
            spares = file.channels;
            file.channels = null;
        }
        closeSpares();
    }

    /** Null if there are none with just this access. */
    FileChannels takeSpare(int access) {
        for (FileChannels spare = spares, previous = null; spare != null; previous = spare, spare = spare.next) {
            if (spare.access == access) {
                if (previous == null) {
                    spares = spare.next;
                } else {
                    previous.next = spare.next;
                }
                return spare;
            }
        }
        return null;
    }

    void closeSpares() throws IOException {
        for (FileChannels spare = spares; spare != null && isLockedByJava; spare = spare.next) {
            if (spare.access != 0) {
                // Only trying tells whether Java still holds its lock. Closing ends this one.
                tryLockProcess(spare, (spare.access & FileChannels.READ) != 0);
                break;
            }
        }
        IOException failure = null;
        while (spares != null && lock == null && !isLockedByJava) {
            try {
                spares.close();
            } catch (IOException refused) {
                failure = refused;
            }
            spares = spares.next;
        }
        if (failure != null) {
            throw failure;
        }
    }
}
