package ironjar.rt;

import java.io.File;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.security.CodeSource;
import java.util.Map;

/** What Rust may ask about its process. Text is a {@link Reply}; a list ends each item with NUL. */
final class Environment {
    private Environment() {}

    /** The JAR's path and then the arguments, or nothing in a library. */
    static long arguments(long buffer, long capacity) {
        StringBuilder list = new StringBuilder();
        if (Launcher.isProgram()) {
            String jar = jarPath();
            list.append(jar == null ? "" : jar).append('\0');
            for (String argument : Launcher.arguments()) {
                list.append(argument).append('\0');
            }
        }
        return Reply.send(list.toString(), buffer, capacity);
    }

    /** Names and values in turn. */
    static long variables(long buffer, long capacity) {
        StringBuilder list = new StringBuilder();
        for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
            list.append(variable.getKey()).append('\0').append(variable.getValue()).append('\0');
        }
        return Reply.send(list.toString(), buffer, capacity);
    }

    static long property(long name, long nameLength, long buffer, long capacity) {
        return Reply.send(System.getProperty(Text.decode(name, nameLength)), buffer, capacity);
    }

    static long jarPath(long buffer, long capacity) {
        return Reply.send(jarPath(), buffer, capacity);
    }

    static boolean isWindows() {
        return File.pathSeparatorChar == ';';
    }

    static int processId() throws ReflectiveOperationException {
        if (Access.ANDROID) {
            return (Integer) Class.forName("android.os.Process").getMethod("myPid").invoke(null);
        }
        try {
            Class<?> handle = Class.forName("java.lang.ProcessHandle");
            Object current = handle.getMethod("current").invoke(null);
            return ((Long) handle.getMethod("pid").invoke(current)).intValue();
        } catch (ReflectiveOperationException onJava8) {
            String pidAtHost = ManagementFactory.getRuntimeMXBean().getName();
            return Integer.parseInt(pidAtHost.substring(0, pidAtHost.indexOf('@')));
        }
    }

    /** Null when the classes do not come from a file. */
    private static String jarPath() {
        CodeSource source = Environment.class.getProtectionDomain().getCodeSource();
        if (source == null || source.getLocation() == null) {
            return null;
        }
        try {
            return new File(source.getLocation().toURI()).getPath();
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            return null;
        }
    }
}
