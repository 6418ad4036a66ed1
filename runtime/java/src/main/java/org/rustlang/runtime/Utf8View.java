package org.rustlang.runtime;

/** Lets callers that were written for rustc_codegen_jvm compile. A Rust string is a {@code String} here. */
@Generated
public final class Utf8View {
    private Utf8View() {}

    /**
     * Makes the argument for a {@code &str} parameter.
     *
     * @param text any string
     * @return the same string
     */
    public static String fromJavaString(String text) {
        return text;
    }

    /**
     * Reads a {@code &str} result.
     *
     * @param view what Rust gave
     * @return the same string
     */
    public static String toJavaString(String view) {
        return view;
    }
}
