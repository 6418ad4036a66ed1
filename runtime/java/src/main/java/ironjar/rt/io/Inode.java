package ironjar.rt.io;

import java.io.Closeable;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * A file that the JAR has open, once or several times. Java can ask an open file only for its size, so this
 * keeps a path to it, and checks before each use that it still leads there.
 *
 * <p>Its monitor guards it and its {@link #locks}, and may be held while the class's is taken.
 */
final class Inode {
    /** By key. The class's monitor guards this and {@link #users}. */
    private static Map<Object, Inode> all;

    final FileLocks locks = new FileLocks(this);

    /** Its {@code RangeLocks} while it has some. This type keeps that class out of most JARs. */
    Closeable rangeLocks;

    /** As they were last seen. */
    private volatile FileFacts facts;

    private Path path;
    private int users;

    private Inode(Path path, FileFacts facts) {
        this.path = path;
        this.facts = facts;
    }

    static synchronized Inode ifOpen(Object key) {
        return all == null ? null : all.get(key);
    }

    private static synchronized Inode[] all() {
        return all == null ? new Inode[0] : all.values().toArray(new Inode[0]);
    }

    /** Sets the file's inode, which it has none of. */
    static synchronized void join(OpenFile file, FileFacts facts) {
        if (all == null) {
            all = new HashMap<>();
        }
        Inode known = all.get(facts.key);
        file.inode = known != null ? known : new Inode(file.path, facts);
        file.inode.users++;
        all.put(facts.key, file.inode);
    }

    synchronized void leave(OpenFile file) {
        boolean isNeeded = locks.keepChannels();
        synchronized (Inode.class) {
            if (users == 1 && !isNeeded) {
                all.remove(facts.key, this);
            }
            users--;
            file.inode = null;
        }
    }

    /** Forgets the files that were kept only for a lock of Java's which has ended. */
    static void sweep() throws IOException {
        for (Inode inode : all()) {
            synchronized (inode) {
                inode.locks.closeSpares();
                synchronized (Inode.class) {
                    if (inode.users == 0 && !inode.locks.keepChannels()) {
                        all.remove(inode.facts.key, inode);
                    }
                }
            }
        }
    }

    /** Follows a rename or, with no {@code to}, a removal, where the system has no links that would. */
    static void moved(Path from, Path to) {
        if (ProcessFiles.exist()) {
            return;
        }
        Path old = from.toAbsolutePath().normalize();
        for (Inode inode : all()) {
            synchronized (inode) {
                Path own = inode.path.toAbsolutePath().normalize();
                if (own.startsWith(old)) {
                    inode.moveTo(to == null ? null : to.toAbsolutePath().resolve(old.relativize(own)));
                }
            }
        }
    }

    private void moveTo(Path moved) {
        path = moved == null ? path : moved;
        if (!FileNames.isUnix()) {
            // There the name is part of the key.
            FileFacts found = moved == null ? null : FileFacts.find(moved);
            FileFacts renewed = found != null ? found : new FileFacts(new Object(), facts.mode, 0);
            synchronized (Inode.class) {
                all.put(renewed.key, this);
                if (!renewed.key.equals(facts.key)) {
                    all.remove(facts.key, this);
                }
                facts = renewed;
            }
        }
    }

    FileFacts lastFacts() {
        return facts;
    }

    /** Null if no path leads here any more. */
    synchronized FileFacts currentFacts() {
        return leadsHere(path) || leadsHere(ProcessFiles.find(facts.key)) ? facts : null;
    }

    /** A path for changing or opening the file, or null. It prefers a link, as a name can be swapped meanwhile. */
    synchronized Path findPath() {
        boolean isFound = ProcessFiles.isLink(path) && leadsHere(path)
                || leadsHere(ProcessFiles.find(facts.key))
                || leadsHere(path);
        return isFound ? path : null;
    }

    Path requirePath() throws IOException {
        Path found = findPath();
        if (found == null) {
            throw new Errno(Errno.ENOTSUP);
        }
        return found;
    }

    /** If so, it keeps the path, and the facts that it gave. */
    private boolean leadsHere(Path candidate) {
        FileFacts found = candidate == null ? null : FileFacts.find(candidate);
        if (!FileFacts.areOfOneFile(found, facts)) {
            return false;
        }
        path = candidate;
        facts = found;
        return true;
    }
}
