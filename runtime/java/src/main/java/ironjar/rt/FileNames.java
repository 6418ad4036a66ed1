package ironjar.rt;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;

/**
 * Rust's paths, which are bytes, as Java's. A string holds only what the locale can spell, so any other
 * path goes through a URI, whose escapes a Unix JVM takes for raw bytes.
 */
final class FileNames {
    static final boolean IS_UNIX = File.separatorChar == '/';

    /** Where Rust has moved to. The JVM itself cannot. */
    private static volatile Path currentFolder;

    private FileNames() {}

    static Path resolve(byte[] name) throws IOException {
        Path folder = currentFolder;
        return folder == null ? parse(name) : folder.resolve(parse(name));
    }

    /** Java drops a last slash, by which the system would insist on a folder. */
    static Path resolveExisting(byte[] name) throws IOException {
        Path path = resolve(name);
        return name[name.length - 1] == '/' ? path.resolve(".") : path;
    }

    static Path parse(byte[] name) throws IOException {
        if (name.length == 0) {
            throw new Errno(Errno.ENOENT);
        }
        String text = new String(name, StandardCharsets.UTF_8);
        if (!IS_UNIX || isAscii(text)) {
            return Paths.get(text);
        }
        StringBuilder uri = new StringBuilder("file:///");
        for (byte next : name) {
            if (next != '/') {
                uri.append('%').append(Character.forDigit(next >> 4 & 15, 16)).append(Character.forDigit(next & 15, 16));
            } else if (uri.charAt(uri.length() - 1) != '/') {
                uri.append('/');
            }
        }
        Path absolute = Paths.get(URI.create(uri.toString()));
        return name[0] == '/' ? absolute : absolute.subpath(0, absolute.getNameCount());
    }

    static byte[] bytesOf(Path path) {
        String text = path.toString();
        if (!IS_UNIX || isAscii(text)) {
            return text.replace(File.separatorChar, '/').getBytes(StandardCharsets.UTF_8);
        }
        String escaped = Paths.get("/").resolve(path).toUri().getRawPath();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        int end = escaped.length() - (escaped.endsWith("/") ? 1 : 0);
        for (int i = path.isAbsolute() ? 0 : 1; i < end; i++) {
            if (escaped.charAt(i) == '%') {
                bytes.write(Integer.parseInt(escaped.substring(i + 1, i + 3), 16));
                i += 2;
            } else {
                bytes.write(escaped.charAt(i));
            }
        }
        return bytes.toByteArray();
    }

    static boolean isAscii(String text) {
        for (int i = 0; i < text.length(); i++) {
            if (text.charAt(i) >= 0x80) {
                return false;
            }
        }
        return true;
    }

    static Path currentFolder() {
        Path folder = currentFolder;
        return folder == null ? Paths.get("").toAbsolutePath() : folder;
    }

    static byte[] currentFolderName() {
        return bytesOf(currentFolder());
    }

    static void moveTo(byte[] name) throws IOException {
        Path folder = resolve(name).toRealPath();
        if (!Files.isDirectory(folder)) {
            throw new Errno(Errno.ENOTDIR);
        }
        currentFolder = folder;
    }
}
