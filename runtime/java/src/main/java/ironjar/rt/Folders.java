package ironjar.rt;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** Lists and changes the entries of folders. */
final class Folders {
    private Folders() {}

    /** Each name ends with a NUL. */
    static byte[] list(byte[] name) throws IOException {
        ByteArrayOutputStream names = new ByteArrayOutputStream();
        try (DirectoryStream<Path> entries = Files.newDirectoryStream(FileNames.resolve(name))) {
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
        Files.createDirectory(FileNames.resolve(name), FileFacts.initial(mode));
    }

    static void remove(byte[] name, boolean isFolder) throws IOException {
        Path path = isFolder ? FileNames.resolve(name) : FileNames.resolveExisting(name);
        if (FileFacts.read(path, false).isDirectory() != isFolder) {
            throw new Errno(isFolder ? Errno.ENOTDIR : Errno.EISDIR);
        }
        Files.delete(path);
    }

    static void rename(byte[] from, byte[] to) throws IOException {
        Files.move(FileNames.resolve(from), FileNames.resolve(to), StandardCopyOption.ATOMIC_MOVE);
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
