package ironjar.rt.io;

import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.nio.file.attribute.FileTime;

/** Tells files apart on Windows, where Java has no key: by the name and the time of birth. */
final class WindowsKey {
    private final Path name;
    private final boolean isFolder;

    /** Null where it may be the time of the last change, as on a file system that keeps no births. */
    private final FileTime birth;

    WindowsKey(Path path, BasicFileAttributes facts) {
        name = path.toAbsolutePath().normalize();
        isFolder = facts.isDirectory();
        birth = facts.creationTime().equals(facts.lastModifiedTime()) ? null : facts.creationTime();
    }

    @Override
    public boolean equals(Object other) {
        if (!(other instanceof WindowsKey)) {
            return false;
        }
        WindowsKey key = (WindowsKey) other;
        return name.equals(key.name)
                && isFolder == key.isFolder
                && (birth == null || key.birth == null || birth.equals(key.birth));
    }

    /** Stands for the inode's number. */
    long number() {
        long hash = 0;
        for (char unit : name.toString().toCharArray()) {
            hash = Long.rotateLeft((hash + Character.toUpperCase(unit)) * 0x9E3779B97F4A7C15L, 29);
        }
        return hash;
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
