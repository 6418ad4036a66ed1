package ironjar.rt.io;

import ironjar.rt.boot.Launcher;
import java.io.Console;
import java.io.IOException;
import java.nio.file.Path;

/** Tells which descriptors are terminals. */
final class Terminals {
    private Terminals() {}

    /** A library's standard streams are the host's objects, and so none. */
    static boolean isTerminal(int descriptor) throws IOException {
        Description description = Descriptors.get(descriptor);
        if (!(description instanceof Stdio && Launcher.isProgram())) {
            return description instanceof StreamFile && ((StreamFile) description).isTerminal();
        } else if (ProcessFiles.exist()) {
            return isAt(ProcessFiles.link(((Stdio) description).number));
        }
        Console console = System.console();
        try {
            return console != null && (Boolean) Console.class.getMethod("isTerminal").invoke(console);
        } catch (ReflectiveOperationException beforeJava22) {
            return true;
        }
    }

    /** Java cannot ask a device, so this goes by its name. */
    static boolean isAt(Path path) {
        try {
            String name = path.toRealPath().toString();
            return name.startsWith("/dev/pt") || name.startsWith("/dev/tty") || name.equals("/dev/console");
        } catch (IOException nameless) {
            return false;
        }
    }
}
