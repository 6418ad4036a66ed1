package org.rustlang.ironjar;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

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

    void run(List<String> command) throws IOException {
        List<String> lines = new ArrayList<>();
        if (!execute(command, log.andThen(lines::add))) {
            throw new IOException("the Rust in " + folder + " failed" + errors(lines));
        }
    }

    /** Gives whether it succeeded. */
    private boolean execute(List<String> command, Consumer<String> reader) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        builder.environment().putAll(variables);
        Process process;
        try {
            process = builder.start();
        } catch (IOException e) {
            throw new IOException("cannot run " + command.get(0) + ": install Rust and Ironjar, and check the PATH", e);
        }
        try (BufferedReader output =
                new BufferedReader(new InputStreamReader(process.getInputStream(), StandardCharsets.UTF_8))) {
            process.getOutputStream().close();
            output.lines().forEach(reader);
            return process.waitFor() == 0;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new InterruptedIOException(command.get(0) + " was interrupted");
        } finally {
            process.destroy();
        }
    }

    /** rustc's paths start here. */
    private Path workspace() throws IOException {
        List<String> lines = new ArrayList<>();
        List<String> locate = List.of("cargo", "locate-project", "-q", "--workspace", "--message-format=plain");
        return execute(locate, lines::add) ? Path.of(lines.get(lines.size() - 1)).getParent() : folder;
    }

    /** Each on a line, after its file and line in the form that IDEs link. */
    private String errors(List<String> lines) throws IOException {
        Path root = workspace();
        StringBuilder errors = new StringBuilder();
        for (int i = 0; i < lines.size(); i++) {
            String next = i + 1 < lines.size() ? lines.get(i + 1).trim() : "";
            if (lines.get(i).startsWith("error") || lines.get(i).endsWith("... FAILED")) {
                String place = next.startsWith("--> ") ? next.substring("--> ".length()) + ": " : "";
                boolean isRelative = !place.isEmpty() && !new File(place).isAbsolute();
                errors.append('\n').append(isRelative ? root + File.separator : "").append(place).append(lines.get(i));
            }
        }
        return errors.toString();
    }
}
