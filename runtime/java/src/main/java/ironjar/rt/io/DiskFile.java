package ironjar.rt.io;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.AccessMode;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import java.util.function.ToLongFunction;

/** An open file that has positions: a regular one, a folder or a disk. Its monitor guards the position. */
public final class DiskFile extends OpenFile {
    private static final int MOST_TRIES = 16;

    /** An append must reach the system in one piece, or another could land inside it. */
    private static final int LARGEST_APPEND = 8 << 20;

    FileChannels channels;

    /** The inode's monitor guards it. */
    boolean holdsLock;

    private final int mode;
    private final FileFacts factsBeforeOpening;
    private long position;

    /** Whether a child appends to it, which natively would move the position too. */
    private boolean followsChild;

    DiskFile(Path path, int flags, int mode, FileFacts factsBeforeOpening) {
        super(path, flags);
        this.mode = mode;
        this.factsBeforeOpening = factsBeforeOpening;
    }

    private int access() {
        return (isReadable() ? FileChannels.READ : 0)
                | (isWritable() ? FileChannels.WRITE : 0)
                | ((flags & O_APPEND) != 0 ? FileChannels.APPEND : 0)
                | flags & (O_DSYNC | O_SYNC);
    }

    /** Java does not tell which file it opened. It is the one that the path led to both before and after. */
    @Override
    public void open() throws IOException {
        FileFacts before = factsBeforeOpening;
        for (int tries = 1; ; tries++) {
            if (before != null) {
                Inode.join(this, before);
                if (reuseSpare()) {
                    return;
                }
            }
            channels = new FileChannels(0);
            FileFacts after = openChannels();
            if (FileFacts.areOfOneFile(before, after)) {
                break;
            }
            // Two channels of a new file may be of two files, but one that must be new cannot be opened twice.
            boolean isNew = before == null && (flags & O_CREAT) != 0 && (flags & (O_APPEND | O_EXCL)) != O_APPEND;
            boolean isLast = isNew || tries == MOST_TRIES;
            if (isLast || inode == null || !isLocked()) {
                if (inode != null) {
                    inode.leave(this);
                }
                Inode.join(this, after != null ? after : new FileFacts(new Object(), FileFacts.REGULAR | mode, 0));
            }
            if (isLast) {
                break;
            }
            close();
            before = after;
        }
        if ((flags & O_APPEND) != 0 && channels.appending == null) {
            throw new Errno(Errno.ENOENT);
        }
        channels.access = access();
    }

    private boolean isLocked() {
        synchronized (inode) {
            return inode.locks.forbidClosing() || inode.rangeLocks != null;
        }
    }

    /** Gives the facts that the path leads to afterwards. Until those are checked, the channels are no spares. */
    private FileFacts openChannels() throws IOException {
        try {
            channels.access = access();
            channels.open(path, flags, mode);
            if ((flags & O_APPEND) != 0) {
                channels.openAppending(path);
            }
        } catch (NoSuchFileException absent) {
            if (channels.positional == null) {
                throw absent;
            }
            return null;
        } finally {
            channels.access = 0;
        }
        return FileFacts.find(path);
    }

    private boolean reuseSpare() throws IOException {
        synchronized (inode) {
            channels = inode.locks.takeSpare(access());
        }
        if (channels == null) {
            return false;
        }
        if (isReadable()) {
            path.getFileSystem().provider().checkAccess(path, AccessMode.READ);
        }
        if (isWritable()) {
            path.getFileSystem().provider().checkAccess(path, AccessMode.WRITE);
        }
        if ((flags & O_TRUNC) != 0) {
            channels.positional.truncate(0);
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        Inode own = inode;
        if (own == null) {
            if (channels != null) {
                channels.close();
            }
            return;
        }
        synchronized (own) {
            try {
                try {
                    own.locks.unlock(this);
                    if (own.rangeLocks != null) {
                        own.rangeLocks.close();
                    }
                } finally {
                    own.locks.retireChannelsOf(this);
                }
            } catch (IOException failure) {
                own.leave(this);
                throw failure;
            }
            own.leave(this);
        }
    }

    @Override
    public synchronized int read(byte[] to) throws IOException {
        int count = Math.max(FileChannels.countOf(channels.positional.read(ByteBuffer.wrap(to), position())), 0);
        position += count;
        return count;
    }

    @Override
    public synchronized int write(byte[] from, int offset, int length) throws IOException {
        if (appends() && length > 0) {
            channels.appending.write(from, offset, length);
            position = channels.positional.size();
            return length;
        }
        int count = FileChannels.countOf(channels.positional.write(ByteBuffer.wrap(from, offset, length), position));
        position += count;
        return count;
    }

    private boolean appends() {
        return (flags & O_APPEND) != 0 || followsChild;
    }

    private long position() throws IOException {
        if (followsChild) {
            position = channels.positional.size();
        }
        return position;
    }

    @Override
    boolean mayWait() {
        return false;
    }

    @Override
    boolean fillsReads() {
        return true;
    }

    @Override
    int largestWrite() {
        return appends() ? LARGEST_APPEND : CHUNK;
    }

    @Override
    public ToLongFunction<Callable<Long>> shield() {
        return appends() ? Shield.ifNeeded() : null;
    }

    @Override
    synchronized long seek(int origin, long offset) throws IOException {
        long current = position();
        long target = offset + (origin == 0 ? 0 : origin == 1 ? current : channels.positional.size());
        if (target < 0) {
            throw new Errno(Errno.EINVAL);
        }
        followsChild &= origin != 0 && offset == 0;
        position = target;
        return target;
    }

    synchronized void resize(long size) throws IOException {
        if (!isWritable()) {
            throw new Errno(Errno.EINVAL);
        } else if (size <= channels.positional.size()) {
            channels.positional.truncate(size);
        } else {
            // A channel only shortens.
            FileChannels.countOf(channels.positional.write(ByteBuffer.allocate(1), size - 1));
        }
    }

    @Override
    FileFacts facts() throws IOException {
        FileFacts current = inode.currentFacts();
        return current != null ? current : inode.lastFacts().withNoName(this, channels.positional.size());
    }

    /** Java opens and closes the path for the child, so it is not given while that would end a lock. */
    @Override
    public synchronized Path shareWithChild(boolean forWriting) throws IOException {
        boolean isInPlace = forWriting
                ? isWritable() && (appends() || position == channels.positional.size())
                : isReadable() && position() == 0;
        Path found = isInPlace && !isLocked() ? inode.findPath() : null;
        if (found != null && forWriting && !appends()) {
            if (channels.appending == null) {
                channels.openAppending(found);
            }
            followsChild = true;
        }
        return found;
    }
}
