package ironjar.rt.process;

import ironjar.rt.io.Errno;
import ironjar.rt.io.FileNames;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** Finds a program as native Rust does on Windows, and keeps each argument one argument. */
final class WindowsCommand {
    /** What cmd.exe leaves alone, besides letters and digits. */
    private static final String PLAIN_IN_BATCH = "#$*+-./:?@\\_";

    private WindowsCommand() {}

    /** {@code searched} is the child's PATH. */
    static Path find(byte[] name, String searched) throws IOException {
        String text = new String(name, StandardCharsets.UTF_8);
        if (FileNames.parse(name).getParent() != null) {
            return firstFile(endsWith(text, ".exe") ? Arrays.asList(text) : Arrays.asList(text + ".exe", text));
        }
        String system = System.getenv("SystemRoot");
        String folders = String.join(";", searched, system + "\\System32", system, System.getenv("PATH"));
        List<String> candidates = new ArrayList<>();
        for (String folder : folders.replace("\"", "").split(";")) {
            if (!folder.isEmpty() && !folder.equals("null")) {
                candidates.add(folder + "\\" + text + (text.contains(".") ? "" : ".exe"));
            }
        }
        return firstFile(candidates);
    }

    private static Path firstFile(List<String> candidates) throws IOException {
        for (String candidate : candidates) {
            try {
                Path path = FileNames.resolve(candidate.getBytes(StandardCharsets.UTF_8));
                if (Files.isRegularFile(path)) {
                    return path.toAbsolutePath();
                }
            } catch (InvalidPathException notAName) {
                // Many a PATH has such an entry.
            }
        }
        throw new Errno(Errno.ENOENT);
    }

    /** The JDK puts quotes around an argument that has a space, and by default does no more. */
    static void protectArguments(List<String> command) throws IOException {
        boolean isBatch = endsWith(command.get(0), ".bat") || endsWith(command.get(0), ".cmd");
        if ("false".equalsIgnoreCase(System.getProperty("jdk.lang.Process.allowAmbiguousCommands")) && !isBatch) {
            return;
        }
        for (int i = 1; i < command.size(); i++) {
            String argument = command.get(i);
            command.set(i, isBatch ? forBatch(argument) : argument.replaceAll("(\\\\*)\"", "$1$1\\\\\""));
        }
    }

    /** cmd.exe reads the line first, and no quoting keeps it from some characters. */
    private static String forBatch(String argument) throws IOException {
        boolean needsQuotes = false;
        for (char next : argument.toCharArray()) {
            if (next < ' ' || next == '"' || next == '%' || next == '!') {
                throw new Errno(Errno.EINVAL);
            }
            needsQuotes |= next < 0x80 && next != ' ' && !Character.isLetterOrDigit(next)
                    && PLAIN_IN_BATCH.indexOf(next) < 0;
        }
        // The JDK would take the closing quote for an escaped one, and add quotes of its own.
        if (needsQuotes && argument.endsWith("\\")) {
            throw new Errno(Errno.EINVAL);
        }
        return needsQuotes ? '"' + argument + '"' : argument;
    }

    private static boolean endsWith(String name, String extension) {
        return name.toLowerCase(Locale.ROOT).endsWith(extension);
    }
}
