package ironjar.rt.process;

import ironjar.rt.memory.Memory;
import java.io.File;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;

/** Random numbers for Rust. */
final class Entropy {
    private static final int CHUNK = 4096;

    /** Made at first use, since that is slow. A race only makes a spare one. */
    private static volatile SecureRandom secure;

    private Entropy() {}

    /**
     * A few bytes that are as good as {@link #fill}'s, without the time that Java's security providers
     * take to start.
     */
    static void seed(long buffer, int length) {
        byte[] bytes = new byte[length];
        if (File.separatorChar == '/') {
            try (InputStream device = new FileInputStream("/dev/urandom")) {
                if (device.read(bytes) == length) {
                    Memory.write(buffer, bytes, 0, length);
                    return;
                }
            } catch (IOException | SecurityException unavailable) {
                // The slow way remains.
            }
        }
        fill(buffer, length);
    }

    static void fill(long buffer, long length) {
        if (secure == null) {
            secure = newSource();
        }
        for (long done = 0; done < length; done += CHUNK) {
            byte[] bytes = new byte[(int) Math.min(length - done, CHUNK)];
            secure.nextBytes(bytes);
            Memory.write(buffer + done, bytes, 0, bytes.length);
        }
    }

    /** On Windows, the default one first lists the network adapters, for its seed. */
    private static SecureRandom newSource() {
        try {
            return File.separatorChar == '/' ? new SecureRandom() : SecureRandom.getInstance("Windows-PRNG");
        } catch (NoSuchAlgorithmException leftOutOfTheImage) {
            return new SecureRandom();
        }
    }
}
