package ironjar.rt;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;

/** The attributes of files, as Rust reads and sets them. */
final class FileFacts {
    private static final int WRITABLE = 0222;
    private static final long NO_TIME = -1;

    private FileFacts() {}

    static BasicFileAttributes read(Path path, boolean follows) throws IOException {
        Class<? extends BasicFileAttributes> type = FileNames.IS_UNIX ? PosixFileAttributes.class : BasicFileAttributes.class;
        try {
            return Files.readAttributes(path, type, linkOptions(follows));
        } catch (NoSuchFileException absent) {
            // New JDKs say this too of a path that leads through a file.
            Path above = path.getParent();
            while (above != null && !Files.exists(above)) {
                above = above.getParent();
            }
            throw above == null || Files.isDirectory(above) ? absent : new Errno(Errno.ENOTDIR);
        }
    }

    static byte[] ofName(byte[] name, boolean follows) throws IOException {
        Path path = FileNames.resolveExisting(name);
        BasicFileAttributes facts = read(path, follows);
        return encode(path, facts, facts.size());
    }

    /** Little-endian longs: the kind, the mode, the size, and seconds and nanoseconds of three times. */
    static byte[] encode(Path path, BasicFileAttributes facts, long size) {
        ByteBuffer words = ByteBuffer.allocate(9 * Long.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        words.putLong(facts.isRegularFile() ? 0 : facts.isDirectory() ? 1 : facts.isSymbolicLink() ? 2 : 3);
        words.putLong(modeOf(path, facts)).putLong(size);
        for (FileTime time : new FileTime[] {facts.lastModifiedTime(), facts.lastAccessTime(), facts.creationTime()}) {
            Instant instant = time.toInstant();
            words.putLong(instant.getEpochSecond()).putLong(instant.getNano());
        }
        return words.array();
    }

    private static int modeOf(Path path, BasicFileAttributes facts) {
        if (!(facts instanceof PosixFileAttributes)) {
            return path.toFile().canWrite() ? 0777 : 0777 & ~WRITABLE;
        }
        int mode = 0;
        for (PosixFilePermission permission : ((PosixFileAttributes) facts).permissions()) {
            mode |= bitOf(permission);
        }
        return mode;
    }

    private static int bitOf(PosixFilePermission permission) {
        return 0400 >> permission.ordinal();
    }

    private static Set<PosixFilePermission> permissions(int mode) {
        Set<PosixFilePermission> permissions = EnumSet.allOf(PosixFilePermission.class);
        permissions.removeIf(permission -> (mode & bitOf(permission)) == 0);
        return permissions;
    }

    /** What gives a new file this mode, less the process's mask. */
    static FileAttribute<?>[] initial(int mode) {
        return FileNames.IS_UNIX
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions(mode))}
                : new FileAttribute<?>[0];
    }

    static void setMode(byte[] name, int mode) throws IOException {
        Path path = FileNames.resolveExisting(name);
        if (FileNames.IS_UNIX) {
            Files.setPosixFilePermissions(path, permissions(mode));
        } else {
            Files.setAttribute(path, "dos:readonly", (mode & WRITABLE) == 0);
        }
    }

    /** Negative nanoseconds leave a time as it is. */
    static void setTimes(byte[] name, boolean follows, long modified, long modifiedNanos, long accessed, long accessedNanos)
            throws IOException {
        Files.getFileAttributeView(FileNames.resolveExisting(name), BasicFileAttributeView.class, linkOptions(follows))
                .setTimes(timeOf(modified, modifiedNanos), timeOf(accessed, accessedNanos), null);
    }

    private static FileTime timeOf(long seconds, long nanos) {
        long possible = Math.max(Instant.MIN.getEpochSecond(), Math.min(seconds, Instant.MAX.getEpochSecond()));
        return nanos == NO_TIME ? null : FileTime.from(Instant.ofEpochSecond(possible, nanos));
    }

    private static LinkOption[] linkOptions(boolean follows) {
        return follows ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
    }
}
