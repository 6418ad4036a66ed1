package ironjar.rt.boot;

/** How this JAR was started. It is apart from {@link Main}, so that a library needs no Rust main. */
public final class Launcher {
    private static volatile String[] programArguments;

    private Launcher() {}

    static void startProgram(String[] arguments) {
        programArguments = arguments;
    }

    /** Whether Rust's main owns the JVM, and so may end it. */
    public static boolean isProgram() {
        return programArguments != null;
    }

    /** The command line, without the program's name. A library has none. */
    public static String[] arguments() {
        return isProgram() ? programArguments.clone() : new String[0];
    }
}
