package ironjar.rt.io;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Lists and changes the entries of folders. */
final class Folders {
    private Folders() {}

    /** Each name ends with a NUL. */
    static byte[] list(byte[] name) throws IOException {
        Path folder = FileNames.resolve(name);
        // Java would open a file before it finds out, which ends a lock, or waits on a named pipe.
        if (!FileFacts.read(folder, true).is(FileFacts.FOLDER)) {
            throw new Errno(Errno.ENOTDIR);
        }
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(folder)) {
            for (Path entry : entries) {
                names.write(FileNames.bytesOf(entry.getFileName()));
                names.write(0);
            }
        } catch (DirectoryIteratorException failure) {
            throw failure.getCause();
        }
        return names.toByteArray();
    }

    static void create(byte[] name, int mode) throws IOException {
        Files.createDirectory(FileNames.resolve(name), FileChanges.initial(mode));
    }

    static void remove(byte[] name, boolean isFolder) throws IOException {
        Path path = isFolder ? FileNames.resolve(name) : FileNames.resolveExisting(name);
        if (FileFacts.read(path, false).is(FileFacts.FOLDER) != isFolder) {
            throw new Errno(isFolder ? Errno.ENOTDIR : Errno.EISDIR);
        }
        delete(path);
        if (!FileNames.isUnix()) {
            Inode.moved(path, null);
        }
    }

    /** On Windows a read-only file resists, which native Rust gets past too. */
    static void delete(Path path) throws IOException {
        try {
            Files.delete(path);
        } catch (AccessDeniedException refused) {
            if (FileNames.isUnix() || (FileFacts.read(path, false).mode & FileFacts.WRITABLE) != 0) {
                throw refused;
            }
            Files.setAttribute(path, "dos:readonly", false, LinkOption.NOFOLLOW_LINKS);
            Files.delete(path);
        }
    }

    static void rename(byte[] from, byte[] to) throws IOException {
        Path source = FileNames.resolve(from);
        Path target = FileNames.resolve(to);
        Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
        Inode.moved(source, target);
    }

    static void link(byte[] original, byte[] link, boolean isSymbolic) throws IOException {
        if (isSymbolic) {
            Files.createSymbolicLink(FileNames.resolve(link), FileNames.parse(original));
        } else {
            Files.createLink(FileNames.resolve(link), FileNames.resolve(original));
        }
    }

    static byte[] readLink(byte[] name) throws IOException {
        return FileNames.bytesOf(Files.readSymbolicLink(FileNames.resolveExisting(name)));
    }

    static byte[] canonical(byte[] name) throws IOException {
        return FileNames.bytesOf(FileNames.resolveExisting(name).toRealPath());
    }
}
