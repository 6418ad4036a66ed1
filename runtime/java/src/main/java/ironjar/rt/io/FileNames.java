package ironjar.rt.io;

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
public final class FileNames {
    private static final String OWN_FOLDER = "/proc/self/cwd";

    /** Where Rust has moved to, or the empty path. The JVM itself cannot move. */
    private static volatile Path currentFolder;

    private FileNames() {}

    public static boolean isUnix() {
        return File.separatorChar == '/';
    }

    public static Path resolve(byte[] name) throws IOException {
        Path given = parse(name);
        return given.isAbsolute() ? given : base().resolve(given);
    }

    /** Java drops a last slash, by which the system would insist on a folder. */
    static Path resolveExisting(byte[] name) throws IOException {
        Path path = resolve(name);
        return name[name.length - 1] == '/' ? path.resolve(".") : path;
    }

    public static Path parse(byte[] name) throws IOException {
        if (name.length == 0) {
            throw new Errno(Errno.ENOENT);
        }
        String text = new String(name, StandardCharsets.UTF_8);
        if (!isUnix()) {
            return Paths.get(fromLastDrive(withoutVerbatimPrefix(text)));
        } else if (isAscii(text)) {
            return Paths.get(text);
        }
        StringBuilder uri = new StringBuilder("file:///");
        for (byte next : name) {
            if (next != '/') {
                uri.append('%')
                        .append(Character.forDigit(next >> 4 & 15, 16))
                        .append(Character.forDigit(next & 15, 16));
            } else if (uri.charAt(uri.length() - 1) != '/') {
                uri.append('/');
            }
        }
        Path absolute = Paths.get(URI.create(uri.toString()));
        return name[0] == '/' ? absolute : absolute.subpath(0, absolute.getNameCount());
    }

    /** Code for Unix takes a drive for a relative path, and puts a slash or the current folder before it. */
    private static String fromLastDrive(String path) {
        int colon = path.lastIndexOf(':');
        if (colon < 2 || path.charAt(colon - 2) != '/') {
            return path;
        }
        return colon + 1 == path.length() ? path.substring(colon - 1).concat("/") : path.substring(colon - 1);
    }

    /** Java refuses it, and adds its own to a long path. */
    private static String withoutVerbatimPrefix(String path) {
        if (path.startsWith("\\\\?\\UNC\\")) {
            return "\\".concat(path.substring("\\\\?\\UNC".length()));
        }
        return path.startsWith("\\\\?\\") ? path.substring("\\\\?\\".length()) : path;
    }

    /** As Windows makes it: with no dots, and from the current folder of its own drive. */
    static byte[] absolute(byte[] name) throws IOException {
        Path given = parse(name);
        return bytesOf(currentFolder().resolve(given).toAbsolutePath().normalize());
    }

    public static byte[] bytesOf(Path path) {
        String text = path.toString();
        if (!isUnix() || isAscii(text)) {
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

    public static Path currentFolder() throws IOException {
        return base().toAbsolutePath();
    }

    private static Path base() throws IOException {
        Path folder = currentFolder;
        return folder != null ? folder : firstBase();
    }

    private static synchronized Path firstBase() throws IOException {
        if (currentFolder == null) {
            // Java garbles a name that the locale cannot spell.
            boolean isGarbled = !Files.isDirectory(Paths.get("")) && Files.isDirectory(Paths.get(OWN_FOLDER));
            currentFolder = isGarbled ? Paths.get(OWN_FOLDER).toRealPath() : Paths.get("");
        }
        return currentFolder;
    }

    static byte[] currentFolderName() throws IOException {
        return bytesOf(currentFolder());
    }

    static void moveTo(byte[] name) throws IOException {
        Path folder = resolve(name).toRealPath();
        if (!Files.isDirectory(folder)) {
            throw new Errno(Errno.ENOTDIR);
        }
        synchronized (FileNames.class) {
            currentFolder = folder;
        }
    }
}
