package ironjar.rt.process;

import ironjar.rt.boot.Launcher;
import ironjar.rt.boot.Settings;
import ironjar.rt.memory.Access;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.net.URISyntaxException;
import java.nio.charset.StandardCharsets;
import java.security.CodeSource;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/**
 * What Rust may ask about its process. A list ends each item with NUL, and text that is not known is empty.
 * Java garbles what the locale cannot spell, so on Linux the bytes of such text come from the system.
 */
final class Environment {
    private Environment() {}

    /** The JAR's path and then the arguments, or nothing in a library. */
    static byte[] arguments() throws IOException {
        ByteArrayOutputStream list = new ByteArrayOutputStream();
        if (Launcher.isProgram()) {
            add(jarPath(), list);
            String[] arguments = Launcher.arguments();
            List<byte[]> line = null;
            for (int i = 0; i < arguments.length; i++) {
                byte[] argument = bytesOf(arguments[i]);
                if (mayBeGarbled(arguments[i])) {
                    line = line != null ? line : itemsOf("/proc/self/cmdline");
                    // An argument from a file of options is not on the line.
                    int place = line.size() - arguments.length + i;
                    argument =
                            place > 0 && sureOf(line.get(place)).equals(sureOf(argument)) ? line.get(place) : argument;
                }
                add(argument, list);
            }
        }
        return list.toByteArray();
    }

    /** Names and values in turn. */
    static byte[] variables() throws IOException {
        ByteArrayOutputStream list = new ByteArrayOutputStream();
        boolean isSure = true;
        for (Map.Entry<String, String> variable : System.getenv().entrySet()) {
            add(bytesOf(variable.getKey()), list);
            add(bytesOf(variable.getValue()), list);
            isSure &= !mayBeGarbled(variable.getKey()) && !mayBeGarbled(variable.getValue());
        }
        List<byte[]> settings = isSure || Settings.isAndroid() ? new ArrayList<>() : itemsOf("/proc/self/environ");
        if (!settings.isEmpty()) {
            list.reset();
        }
        for (byte[] setting : settings) {
            int sign = new String(setting, StandardCharsets.ISO_8859_1).indexOf('=', 1);
            if (sign > 0) {
                setting[sign] = 0;
                add(setting, list);
            }
        }
        return list.toByteArray();
    }

    private static boolean mayBeGarbled(String text) {
        return bytesOf(text).length != text.length() || text.indexOf('?') >= 0;
    }

    /** The characters that no locale garbles, or garbles others into. */
    private static String sureOf(byte[] text) {
        StringBuilder sure = new StringBuilder();
        for (byte next : text) {
            if (next >= 0 && next != '?') {
                sure.append((char) next);
            }
        }
        return sure.toString();
    }

    /** None if the system has no such file. */
    private static List<byte[]> itemsOf(String file) throws IOException {
        ByteArrayOutputStream list = new ByteArrayOutputStream();
        if (!isWindows() && new File(file).canRead()) {
            try (InputStream input = new FileInputStream(file)) {
                byte[] chunk = new byte[4096];
                for (int count; (count = input.read(chunk)) > 0; ) {
                    list.write(chunk, 0, count);
                }
            }
        }
        return items(list.toByteArray());
    }

    static List<byte[]> items(byte[] list) {
        List<byte[]> items = new ArrayList<>();
        for (int start = 0, end = 0; end < list.length; end++) {
            if (list[end] == 0) {
                items.add(Arrays.copyOfRange(list, start, end));
                start = end + 1;
            }
        }
        return items;
    }

    private static void add(byte[] item, ByteArrayOutputStream list) {
        list.write(item, 0, item.length);
        list.write(0);
    }

    private static byte[] bytesOf(String text) {
        return text.getBytes(StandardCharsets.UTF_8);
    }

    static byte[] property(byte[] name) {
        return bytesOf(System.getProperty(new String(name, StandardCharsets.UTF_8), ""));
    }

    static boolean isWindows() {
        return File.pathSeparatorChar == ';';
    }

    static int processId() throws ReflectiveOperationException {
        if (Access.ANDROID) {
            return (Integer)
                    Class.forName("android.os.Process").getMethod("myPid").invoke(null);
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

    /** Empty when the classes do not come from a file. */
    static byte[] jarPath() {
        CodeSource source = Environment.class.getProtectionDomain().getCodeSource();
        try {
            return bytesOf(
                    source == null || source.getLocation() == null
                            ? ""
                            : new File(source.getLocation().toURI()).getPath());
        } catch (URISyntaxException | IllegalArgumentException notAFile) {
            return new byte[0];
        }
    }
}
