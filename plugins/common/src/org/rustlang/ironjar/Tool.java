package org.rustlang.ironjar;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Runs Cargo and jvm-bindgen. */
final class Tool {
    private final Path folder;
    private final Map<String, String> variables;
    private final Consumer<String> log;

    Tool(Path folder, Map<String, String> variables, Consumer<String> log) {
        this.folder = folder;
        this.variables = variables;
        this.log = log;
    }

    /** Each executable of this name on the PATH. */
    static List<Path> installed(String name) {
        return Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .flatMap(entry -> Stream.of(Path.of(entry, name), Path.of(entry, name + ".exe")))
                .filter(Files::exists)
                .collect(Collectors.toList());
    }

    void run(List<String> command) throws IOException {
        execute(command, log);
    }

    List<String> ask(List<String> command) throws IOException {
        return execute(command, line -> {});
    }

    private List<String> execute(List<String> command, Consumer<String> shown) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(variables);
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new IOException("cannot run " + command.get(0) + ": install Rust and Ironjar, and check the PATH", e);
        }
        List<String> lines = new ArrayList<>();
        try (BufferedReader output =
                new BufferedReader(new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8))) {
            process.getOutputStream().close();
            output.lines().forEach(shown.andThen(lines::add));
            if (process.waitFor() != 0) {
                throw new IOException("the Rust in " + folder + " failed" + errors(lines));
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(command.get(0) + " was interrupted");
        } finally {
            process.destroy();
        }
        return lines;
    }

    /** Each on a line, after its file and line in the form that IDEs link. */
    private String errors(List<String> lines) {
        StringBuilder errors = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            String next = i + 1 < lines.size() ? lines.get(i + 1).trim() : "";
            if (lines.get(i).startsWith("error") || lines.get(i).endsWith("... FAILED")) {
                String place = next.startsWith("--> ") ? next.substring("--> ".length()) + ": " : "";
                boolean isRelative = !place.isEmpty() && !new File(place).isAbsolute();
                errors.append('\n').append(isRelative ? folder + File.separator : "").append(place).append(lines.get(i));
            }
        }
        return errors.toString();
    }
}
