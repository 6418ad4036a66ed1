package ironjar.rt;

import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;

/** The files beside the runtime's classes. */
final class Resources {
    /** The runtime's package in this JAR, with slashes, and one at its end. */
    static final String PACKAGE = packagePrefix();

    private Resources() {}

    static InputStream open(String name) throws IOException {
        InputStream stream = Resources.class.getResourceAsStream(name);
        if (stream == null) {
            throw new FileNotFoundException(PACKAGE + name + " is missing; a repackaged JAR must keep it");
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

    private static String packagePrefix() {
        String name = Resources.class.getName();
        return name.substring(0, name.lastIndexOf('.') + 1).replace('.', '/');
    }
}
