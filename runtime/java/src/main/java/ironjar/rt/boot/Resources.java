package ironjar.rt.boot;

import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * The files beside the runtime's classes.
 *
 * <p>They are read by path, which after a deployment may lead to another build than the one that the class
 * loader has open. That has none of our files, since this package is named after its content.
 */
public final class Resources {
    /** The runtime's package in this JAR, with slashes, and one at its end. */
    public static final String PACKAGE = packagePrefix();

    /**
     * Our JAR, during start-up and if it is a plain file. A class loader would first search every
     * module of the JDK, which takes as long as all the rest of start-up.
     */
    private static ZipFile jar;

    private Resources() {}

    static synchronized void closeJar() {
        if (jar != null) {
            try {
                jar.close();
            } catch (IOException e) {
                // It was only read.
            }
            jar = null;
        }
    }

    static synchronized InputStream open(String name) throws IOException {
        if (jar == null) {
            jar = findJar();
        }
        ZipEntry entry = jar == null ? null : jar.getEntry(PACKAGE + name);
        InputStream stream = entry != null ? jar.getInputStream(entry) : Resources.class.getResourceAsStream(name);
        if (stream == null) {
            throw new FileNotFoundException(PACKAGE + name + " is missing: the JAR was replaced after this JVM had "
                    + "opened it, or was repackaged without that file");
        }
        return stream;
    }

    static byte[] read(String name) throws IOException {
        try (InputStream stream = open(name)) {
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(stream.available());
            byte[] buffer = new byte[8192];
            for (int length = stream.read(buffer); length >= 0; length = stream.read(buffer)) {
                bytes.write(buffer, 0, length);
            }
            return bytes.toByteArray();
        }
    }

    private static ZipFile findJar() throws IOException {
        File file = location();
        if (file == null || file.isDirectory()) {
            return null;
        }
        ZipFile found = openIfOurs(file);
        // Linux lists the file that the class loader has open, as "x.jar (deleted)" or by a new name like "x.jar.old".
        File[] open = found == null ? new File("/proc/self/fd").listFiles() : null;
        for (int i = 0; open != null && found == null && i < open.length; i++) {
            if (targetOf(open[i]).startsWith(file.getCanonicalPath())) {
                found = openIfOurs(open[i]);
            }
        }
        return found;
    }

    private static File location() {
        ProtectionDomain domain = Resources.class.getProtectionDomain();
        CodeSource source = domain == null ? null : domain.getCodeSource();
        try {
            return source == null || source.getLocation() == null ? null : new File(source.getLocation().toURI());
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            return null;
        }
    }

    private static String targetOf(File link) {
        try {
            return Files.readSymbolicLink(link.toPath()).toString();
        } catch (IOException closedSince) {
            return "";
        }
    }

    private static ZipFile openIfOurs(File file) {
        try {
            ZipFile zip = new ZipFile(file);
            if (zip.getEntry(PACKAGE + "data.bin") != null) {
                return zip;
            }
            zip.close();
            return null;
        } catch (IOException notAPlainJar) {
            return null;
        }
    }

    private static String packagePrefix() {
        String name = Resources.class.getName();
        return name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/');
    }

    /** Whether a class is missing only because the host has closed the JAR's loader, as it does to unload it. */
    public static boolean isDueToClosing(Throwable thrown) {
        return thrown instanceof NoClassDefFoundError && Resources.class.getResource("Resources.class") == null;
    }
}
