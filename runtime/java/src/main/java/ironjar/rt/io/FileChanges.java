package ironjar.rt.io;

import ironjar.rt.process.Child;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermission;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Instant;
import java.util.EnumSet;
import java.util.Set;

/** Sets the permissions and times of files. A time is seconds and nanoseconds, which are -1 to leave it as it is. */
final class FileChanges {
    private FileChanges() {}

    /** What gives a new file this mode, less the process's mask. */
    static FileAttribute<?>[] initial(int mode) {
        if (!FileNames.isUnix()) {
            return new FileAttribute<?>[0];
        }
        Set<PosixFilePermission> permissions = EnumSet.noneOf(PosixFilePermission.class);
        for (PosixFilePermission permission : PosixFilePermission.values()) {
            if ((mode & 0400 >> permission.ordinal()) != 0) {
                permissions.add(permission);
            }
        }
        return new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(permissions)};
    }

    static void setMode(byte[] name, int mode) throws IOException {
        setMode(FileNames.resolveExisting(name), mode);
    }

    static void setModeOfOpen(int descriptor, int mode) throws IOException {
        Inode inode = OpenFile.of(descriptor).inode;
        synchronized (inode) {
            setMode(inode.requirePath(), mode);
        }
    }

    private static void setMode(Path path, int mode) throws IOException {
        if (FileNames.isUnix()) {
            Files.setAttribute(path, "unix:mode", mode & 07777);
        } else {
            Files.setAttribute(path, "dos:readonly", (mode & FileFacts.WRITABLE) == 0);
        }
    }

    /** -1 leaves one as it is. */
    static void setOwner(byte[] name, boolean follows, int user, int group) throws IOException {
        Path path = FileNames.resolveExisting(name);
        FileFacts.read(path, follows);
        if (user != -1) {
            Files.setAttribute(path, "unix:uid", user, FileFacts.linkOptions(follows));
        }
        if (group != -1) {
            Files.setAttribute(path, "unix:gid", group, FileFacts.linkOptions(follows));
        }
    }

    static void setTimes(
            byte[] name, boolean follows, long modified, long modifiedNanos, long accessed, long accessedNanos)
            throws IOException {
        Path path = FileNames.resolveExisting(name);
        Inode inode = Inode.ifOpen(FileFacts.read(path, follows).key);
        if (inode == null) {
            viewOf(path, follows).setTimes(timeOf(modified, modifiedNanos), timeOf(accessed, accessedNanos), null);
            return;
        }
        synchronized (inode) {
            setTimes(inode, path, timeOf(modified, modifiedNanos), timeOf(accessed, accessedNanos));
        }
    }

    static void setTimesOfOpen(int descriptor, long modified, long modifiedNanos, long accessed, long accessedNanos)
            throws IOException {
        Inode inode = OpenFile.of(descriptor).inode;
        synchronized (inode) {
            setTimes(inode, inode.requirePath(), timeOf(modified, modifiedNanos), timeOf(accessed, accessedNanos));
        }
    }

    /** Java opens and closes a file to set its times, which would end a lock. Another process does no such harm. */
    private static void setTimes(Inode inode, Path path, FileTime modified, FileTime accessed) throws IOException {
        if (inode.locks.forbidClosing()) {
            Path own = inode.requirePath();
            Path shared = ProcessFiles.isLink(own) ? ProcessFiles.forChild(own) : own.toAbsolutePath();
            touch("-m", modified, shared);
            touch("-a", accessed, shared);
        } else {
            viewOf(path, true).setTimes(modified, accessed, null);
        }
    }

    private static void touch(String which, FileTime time, Path path) throws IOException {
        if (time == null) {
            return;
        }
        ProcessBuilder touch =
                new ProcessBuilder("touch", "-c", which, "-d", time.toInstant().toString(), path.toString());
        File nothing = new File("/dev/null");
        Process process;
        try {
            process = touch.redirectInput(nothing)
                    .redirectOutput(nothing)
                    .redirectError(nothing)
                    .start();
        } catch (IOException absent) {
            throw new Errno(Errno.ENOTSUP);
        }
        if (Child.exitCodeOf(process) != 0) {
            throw new Errno(Errno.EACCES);
        }
    }

    private static BasicFileAttributeView viewOf(Path path, boolean follows) {
        return Files.getFileAttributeView(path, BasicFileAttributeView.class, FileFacts.linkOptions(follows));
    }

    private static FileTime timeOf(long seconds, long nanos) {
        long possible = Math.max(Instant.MIN.getEpochSecond(), Math.min(seconds, Instant.MAX.getEpochSecond()));
        return nanos == -1 ? null : FileTime.from(Instant.ofEpochSecond(possible, nanos));
    }
}
