package ironjar.rt;

import java.security.SecureRandom;
import java.util.concurrent.ThreadLocalRandom;

/** Random numbers for Rust. */
final class Entropy {
    private static final int CHUNK = 4096;

    /** Made at first use, since that is slow. A race only makes a spare one. */
    private static volatile SecureRandom secure;

    private Entropy() {}

    /** Seeded from the clocks, unless {@code java.util.secureRandomSeed} is set. */
    static long hashKey() {
        return ThreadLocalRandom.current().nextLong();
    }

    static void fill(long buffer, long length) {
        if (secure == null) {
            secure = new SecureRandom();
        }
        for (long done = 0; done < length; done += CHUNK) {
            byte[] bytes = new byte[(int) Math.min(length - done, CHUNK)];
            secure.nextBytes(bytes);
            Memory.write(buffer + done, bytes, 0, bytes.length);
        }
    }
}
