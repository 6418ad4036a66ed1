package ironjar.rt.convert;

import java.nio.charset.StandardCharsets;

/** Rust's UTF-8 strings to Java's and back. */
public final class Text {
    private Text() {}

    public static String decode(long address, long length) {
        return new String(Slices.bytes(address, length), StandardCharsets.UTF_8);
    }

    static byte[] encode(String text) {
        // getBytes would turn a lone surrogate into a question mark.
        for (int i = 0; i < text.length(); i++) {
            if (Character.isSurrogate(text.charAt(i))) {
                checkPaired(text, i);
            }
        }
        return text.getBytes(StandardCharsets.UTF_8);
    }

    private static void checkPaired(String text, int index) {
        int start = Character.isHighSurrogate(text.charAt(index)) ? index : index - 1;
        if (start < 0 || !Character.isSupplementaryCodePoint(text.codePointAt(start))) {
            throw new IllegalArgumentException(
                    "a string has a lone surrogate at index " + index + ", which a Rust string cannot hold");
        }
    }
}
