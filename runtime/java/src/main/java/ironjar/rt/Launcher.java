package ironjar.rt;

/** How this JAR was started. It is apart from {@link Main}, so that a library needs no Rust main. */
final class Launcher {
    private static volatile String[] programArguments;

    private Launcher() {}

    static void startProgram(String[] arguments) {
        programArguments = arguments;
    }

    /** Whether Rust's main owns the JVM, and so may end it. */
    static boolean isProgram() {
        return programArguments != null;
    }

    /** The command line, without the program's name. A library has none. */
    static String[] arguments() {
        return isProgram() ? programArguments.clone() : new String[0];
    }
}
