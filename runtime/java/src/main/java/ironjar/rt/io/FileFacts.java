package ironjar.rt.io;

import ironjar.rt.boot.Launcher;
import ironjar.rt.boot.Settings;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.DosFileAttributes;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.Map;

/** What {@code stat} tells of a file. */
public final class FileFacts {
    static final int FIFO = 0010000;
    static final int CHARACTER_DEVICE = 0020000;
    public static final int FOLDER = 0040000;
    static final int REGULAR = 0100000;
    static final int LINK = 0120000;
    static final int WRITABLE = 0222;

    private static final int TYPE = 0170000;
    private static final String ON_UNIX =
            "unix:fileKey,mode,size,lastModifiedTime,lastAccessTime,creationTime,ctime,dev,ino,nlink,uid,gid,rdev";

    /** Equal for all names of one file. Windows has none, so there it is a {@link WindowsKey}. */
    final Object key;

    /** POSIX's: the type and the permissions. */
    final int mode;

    final long size;

    /** Modified, accessed and created; null where it is not known. */
    private final FileTime[] times;

    /** The device, the inode, the count of links, the owner, the group, and the device that it is. It may be null. */
    private long[] numbers;

    private FileTime changed;

    FileFacts(Object key, int mode, long size, FileTime... times) {
        this.key = key;
        this.mode = mode;
        this.size = size;
        this.times = Arrays.copyOf(times, 3);
    }

    public static FileFacts read(Path path, boolean follows) throws IOException {
        try {
            return readFromSystem(path, follows);
        } catch (NoSuchFileException absent) {
            // New JDKs and Windows say this too of a path that leads through a file.
            Path above = path.getParent();
            while (above != null && !Files.exists(above)) {
                above = above.getParent();
            }
            throw above == null || Files.isDirectory(above) ? absent : new Errno(Errno.ENOTDIR);
        }
    }

    /** Null if the path leads nowhere. */
    static FileFacts find(Path path) {
        try {
            return readFromSystem(path, true);
        } catch (IOException unreachable) {
            return null;
        }
    }

    private static FileFacts readFromSystem(Path path, boolean follows) throws IOException {
        if (!FileNames.isUnix()) {
            return readOnWindows(path, follows);
        }
        Map<String, Object> all = Files.readAttributes(path, ON_UNIX, linkOptions(follows));
        FileTime modified = (FileTime) all.get("lastModifiedTime");
        FileTime created = (FileTime) all.get("creationTime");
        // On Linux an older JDK gives the one for the other.
        boolean isBirthKnown =
                !created.equals(modified) || Settings.jdk() >= 22 || !"Linux".equals(System.getProperty("os.name"));
        FileFacts facts = new FileFacts(
                all.get("fileKey"),
                (Integer) all.get("mode"),
                (Long) all.get("size"),
                modified,
                (FileTime) all.get("lastAccessTime"),
                isBirthKnown ? created : null);
        String[] keys = {"dev", "ino", "nlink", "uid", "gid", "rdev"};
        facts.numbers = new long[keys.length];
        for (int i = 0; i < keys.length; i++) {
            facts.numbers[i] = ((Number) all.get(keys[i])).longValue();
        }
        facts.changed = (FileTime) all.get("ctime");
        return facts;
    }

    private static FileFacts readOnWindows(Path path, boolean follows) throws IOException {
        DosFileAttributes facts = Files.readAttributes(path, DosFileAttributes.class, linkOptions(follows));
        boolean isLink = facts.isSymbolicLink() || !follows && facts.isOther() && isJunction(path);
        int type = isLink ? LINK : facts.isDirectory() ? FOLDER : REGULAR;
        WindowsKey key = new WindowsKey(path, facts);
        FileFacts read = new FileFacts(
                key,
                type | (facts.isReadOnly() ? 0777 & ~WRITABLE : 0777),
                facts.size(),
                facts.lastModifiedTime(),
                facts.lastAccessTime(),
                facts.creationTime());
        read.numbers = new long[] {0, key.number(), 1, -1, -1, 0};
        return read;
    }

    /** Java takes one for a folder. */
    private static boolean isJunction(Path path) throws IOException {
        Path folder = path.toAbsolutePath().getParent();
        return folder != null
                && !(Files.exists(path)
                        && path.toRealPath().equals(folder.toRealPath().resolve(path.getFileName())));
    }

    static LinkOption[] linkOptions(boolean follows) {
        return follows ? new LinkOption[0] : new LinkOption[] {LinkOption.NOFOLLOW_LINKS};
    }

    static boolean areOfOneFile(FileFacts first, FileFacts second) {
        return first != null && second != null && first.key.equals(second.key);
    }

    public boolean is(int type) {
        return (mode & TYPE) == type;
    }

    /** For a pipe, a socket or a standard stream. */
    static FileFacts ofUnnamed(Description description) throws IOException {
        if (description instanceof Stdio && Launcher.isProgram() && ProcessFiles.exist()) {
            return read(ProcessFiles.link(((Stdio) description).number), true);
        }
        int type = description instanceof Pollable ? ((Pollable) description).type() : FIFO;
        FileFacts facts = new FileFacts(description, type | 0600, 0);
        facts.numbers = new long[] {-1, System.identityHashCode(description), 1, -1, -1, 0};
        return facts;
    }

    /** For an open file that no path leads to any more. */
    FileFacts withNoName(Object holder, long newSize) {
        FileFacts facts = new FileFacts(holder, mode, newSize);
        if (numbers != null) {
            facts.numbers = new long[] {numbers[0], numbers[1], 0, numbers[3], numbers[4], numbers[5]};
        }
        return facts;
    }

    /**
     * Linux's {@code struct stat} for 64-bit PowerPC, with the time of creation in its spare words. The
     * nanoseconds of a time that is not known are -1.
     */
    byte[] encode() {
        long[] known = numbers != null ? numbers : new long[] {0, 0, 0, -1, -1, 0};
        ByteBuffer stat = ByteBuffer.allocate(144).order(ByteOrder.LITTLE_ENDIAN);
        stat.putLong(known[0]).putLong(known[1]).putLong(known[2]);
        stat.putInt(mode).putInt((int) known[3]).putInt((int) known[4]).putInt(0).putLong(known[5]);
        // Java tells of no blocks.
        stat.putLong(size).putLong(4096).putLong((size + 511) / 512);
        for (FileTime time : new FileTime[] {times[1], times[0], changed != null ? changed : times[0], times[2]}) {
            Instant instant = time == null ? null : time.toInstant();
            stat.putLong(time == null ? 0 : instant.getEpochSecond()).putLong(time == null ? -1 : instant.getNano());
        }
        return stat.array();
    }

    static byte[] ofName(byte[] name, boolean follows) throws IOException {
        return read(FileNames.resolveExisting(name), follows).encode();
    }
}
