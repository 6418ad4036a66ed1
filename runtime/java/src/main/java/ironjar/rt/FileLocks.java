package ironjar.rt;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.StandardOpenOption;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/**
 * Locks that belong to an open file, as Rust's do. Java's belong to the process, so one for each file
 * stands for all the holders here. The class's monitor guards everything.
 */
final class FileLocks {
    private static final long RETRY_MILLIS = 10;

    private static Map<Object, FileLocks> byFile;

    private final Set<OpenFile> holders = new HashSet<>();
    private final FileLock lock;
    private final boolean isShared;

    private FileLocks(FileLock lock, boolean isShared) {
        this.lock = lock;
        this.isShared = isShared;
    }

    static synchronized boolean lock(Object file, boolean isShared, boolean waits) throws IOException {
        unlock(file);
        while (!tryLock((OpenFile) file, isShared)) {
            if (!waits) {
                return false;
            }
            // Another process gives no notice.
            Interrupts.outlast(() -> FileLocks.class.wait(RETRY_MILLIS));
        }
        return true;
    }

    private static boolean tryLock(OpenFile file, boolean isShared) throws IOException {
        if (byFile == null) {
            byFile = new HashMap<>();
        }
        FileLocks held = byFile.get(keyOf(file));
        if (held == null) {
            FileLock lock = tryLockProcess(file, isShared);
            if (lock == null) {
                return false;
            }
            held = new FileLocks(lock, isShared);
            byFile.put(keyOf(file), held);
        } else if (!isShared || !held.isShared) {
            return false;
        }
        return held.holders.add(file);
    }

    /** Java wants a channel that may read for a shared lock, and one that may write for the other. */
    private static FileLock tryLockProcess(OpenFile file, boolean isShared) throws IOException {
        FileChannel channel = FileChannel.open(file.requirePath(), isShared ? StandardOpenOption.READ : StandardOpenOption.WRITE);
        FileLock lock = null;
        try {
            lock = channel.tryLock(0, Long.MAX_VALUE, isShared);
        } catch (OverlappingFileLockException heldByJava) {
            return null;
        } finally {
            if (lock == null) {
                channel.close();
            }
        }
        return lock;
    }

    static synchronized void unlock(Object file) throws IOException {
        FileLocks held = byFile == null ? null : byFile.get(keyOf((OpenFile) file));
        if (held != null && held.holders.remove(file) && held.holders.isEmpty()) {
            byFile.remove(keyOf((OpenFile) file));
            FileLocks.class.notifyAll();
            held.lock.channel().close();
        }
    }

    private static Object keyOf(OpenFile file) {
        Object key = file.whenOpened.fileKey();
        return key != null ? key : file.path;
    }
}
