package ironjar.rt.convert;

import ironjar.rt.memory.Memory;
import java.nio.charset.StandardCharsets;

/** Hands text to Rust, which asks again with more room when it did not fit. */
public final class Reply {
    private Reply() {}

    /** Copies the text if it fits, and gives its length in UTF-8, or -1 for null. */
    public static long send(String text, long buffer, long capacity) {
        if (text == null) {
            return -1;
        }
        // Unlike Text.encode this never throws: one odd variable must not hide all the others.
        return sendBytes(text.getBytes(StandardCharsets.UTF_8), buffer, capacity);
    }

    public static long sendBytes(byte[] bytes, long buffer, long capacity) {
        if (bytes.length <= capacity) {
            Memory.write(buffer, bytes, 0, bytes.length);
        }
        return bytes.length;
    }
}
