package ironjar.rt.process;

import ironjar.rt.io.Errno;
import ironjar.rt.io.FileFacts;
import ironjar.rt.io.FileNames;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Turns Rust's command, which is bytes, into a {@link ProcessBuilder}, which takes strings. */
final class ChildCommand {
    private static final String DEFAULT_PATH = "/bin:/usr/bin";

    /**
     * Undoes {@link #escape} for each argument, enters the folder in the first, and has {@code env} run
     * the rest. The x keeps the shell from dropping newlines at the end.
     */
    private static final String UNESCAPING =
            "for it do shift; it=$(printf %bx \"$it\"); set -- \"$@\" \"${it%x}\"; done; "
                    + "cd \"$1\" && shift && exec /usr/bin/env -u PWD -u OLDPWD \"$@\"";

    private ChildCommand() {}

    /** The lists end each item with a NUL. {@code variables} is all the child's names and values, in turn. */
    static ProcessBuilder build(byte[] arguments, byte[] variables, byte[] folderName) throws IOException {
        Path folder = folderName.length == 0
                ? FileNames.currentFolder()
                : FileNames.resolve(folderName).toAbsolutePath();
        if (!FileFacts.read(folder, true).is(FileFacts.FOLDER)) {
            throw new Errno(Errno.ENOTDIR);
        }
        ProcessBuilder builder = new ProcessBuilder();
        List<byte[]> unspellable = setVariables(builder.environment(), Environment.items(variables));
        List<byte[]> command = Environment.items(arguments);
        String searched = searchPathOf(Environment.items(variables));
        Path program = FileNames.isUnix()
                ? find(command.get(0), searched, folder)
                : WindowsCommand.find(command.get(0), searched);
        if (isJar(program)) {
            command.set(0, FileNames.bytesOf(program));
            command.add(0, "-jar".getBytes(StandardCharsets.UTF_8));
            command.add(0, FileNames.bytesOf(Paths.get(System.getProperty("java.home"), "bin", "java")));
        } else if (!FileNames.isUnix() || !searched.equals(System.getenv("PATH"))) {
            // Java would search its own.
            command.set(0, FileNames.bytesOf(program));
        }

        byte[] entered = FileNames.bytesOf(folder);
        if (unspellable.isEmpty() && isSpellable(entered) && command.stream().allMatch(ChildCommand::isSpellable)) {
            command.forEach(word -> builder.command().add(new String(word, StandardCharsets.UTF_8)));
            if (!FileNames.isUnix()) {
                WindowsCommand.protectArguments(builder.command());
            }
            return builder.directory(new File(new String(entered, StandardCharsets.UTF_8)));
        }
        if (new String(command.get(0), StandardCharsets.UTF_8).contains("=")) {
            throw new Errno(Errno.EINVAL);
        }
        builder.command().addAll(Arrays.asList("/bin/sh", "-c", UNESCAPING, "sh", escape(entered), "--"));
        // The shell sets these two, so `env` takes them out and puts the child's own back.
        for (String name : Arrays.asList("PWD", "OLDPWD")) {
            if (builder.environment().containsKey(name)) {
                unspellable.add(0, (name + "=" + builder.environment().get(name)).getBytes(StandardCharsets.UTF_8));
            }
        }
        unspellable.addAll(command);
        unspellable.forEach(word -> builder.command().add(escape(word)));
        return builder;
    }

    /** Leaves alone what is unchanged, whose bytes Java has kept. Gives the settings that it could not make. */
    private static List<byte[]> setVariables(Map<String, String> environment, List<byte[]> wanted) throws IOException {
        Map<ByteBuffer, byte[]> own = new HashMap<>();
        List<byte[]> inherited = Environment.items(Environment.variables());
        for (int i = 0; i < inherited.size(); i += 2) {
            own.put(ByteBuffer.wrap(inherited.get(i)), inherited.get(i + 1));
        }
        Set<String> kept = new HashSet<>();
        List<byte[]> unspellable = new ArrayList<>();
        for (int i = 0; i < wanted.size(); i += 2) {
            String name = new String(wanted.get(i), StandardCharsets.UTF_8);
            String value = new String(wanted.get(i + 1), StandardCharsets.UTF_8);
            kept.add(name);
            if (Arrays.equals(wanted.get(i + 1), own.get(ByteBuffer.wrap(wanted.get(i))))
                    && environment.containsKey(name)) {
                continue;
            }
            if (isSpellable(wanted.get(i)) && isSpellable(wanted.get(i + 1))) {
                environment.put(name, value);
            } else {
                ByteArrayOutputStream setting = new ByteArrayOutputStream();
                setting.write(wanted.get(i));
                setting.write('=');
                setting.write(wanted.get(i + 1));
                unspellable.add(setting.toByteArray());
            }
        }
        environment.keySet().removeIf(name -> !kept.contains(name));
        return unspellable;
    }

    private static String searchPathOf(List<byte[]> variables) {
        for (int i = 0; i < variables.size(); i += 2) {
            String name = new String(variables.get(i), StandardCharsets.UTF_8);
            if (FileNames.isUnix() ? name.equals("PATH") : name.equalsIgnoreCase("PATH")) {
                return new String(variables.get(i + 1), StandardCharsets.UTF_8);
            }
        }
        return FileNames.isUnix() ? DEFAULT_PATH : "";
    }

    private static Path find(byte[] name, String searched, Path folder) throws IOException {
        Path given = FileNames.parse(name);
        boolean isBare = !new String(name, StandardCharsets.UTF_8).contains("/");
        int failure = Errno.ENOENT;
        for (String entry : isBare ? searched.split(":", -1) : new String[] {""}) {
            Path start =
                    entry.isEmpty() ? folder : folder.resolve(FileNames.parse(entry.getBytes(StandardCharsets.UTF_8)));
            Path candidate = start.resolve(given);
            if (Files.isRegularFile(candidate) && (Files.isExecutable(candidate) || isJar(candidate))) {
                return candidate;
            }
            failure = Files.exists(candidate) ? Errno.EACCES : failure;
        }
        throw new Errno(failure);
    }

    /** Such as {@code current_exe}, and the programs that Cargo built for a test. */
    private static boolean isJar(Path program) {
        return program.toString().endsWith(".jar");
    }

    /** Which of the two charsets the JDK uses here depends on its release. */
    static boolean isSpellable(byte[] word) {
        String text = new String(word, StandardCharsets.UTF_8);
        return !FileNames.isUnix()
                || Arrays.equals(word, text.getBytes(Charset.defaultCharset()))
                        && Arrays.equals(word, text.getBytes(Charset.forName(System.getProperty("sun.jnu.encoding"))));
    }

    private static String escape(byte[] word) {
        StringBuilder escaped = new StringBuilder();
        for (byte next : word) {
            if (next < 0 || next == '\\') {
                escaped.append("\\0").append(Integer.toOctalString(next & 0xFF));
            } else {
                escaped.append((char) next);
            }
        }
        return escaped.toString();
    }
}
