package org.rustlang.ironjar;

import java.util.List;

/** The entry in an application's manifest that lets Rust use the JDK's own Unsafe. */
final class FastMemory {
    static final String HEADER = "Add-Exports";

    private static final String PACKAGE = "java.base/jdk.internal.misc";

    private FastMemory() {}

    /** Gives the header's value. What it has already, which may be null, stays. */
    static String addedTo(Object present) {
        if (present == null) {
            return PACKAGE;
        }
        return List.of(present.toString().split(" ")).contains(PACKAGE) ? present.toString() : present + " " + PACKAGE;
    }
}
