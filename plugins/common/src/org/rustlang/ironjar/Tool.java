package org.rustlang.ironjar;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.InterruptedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Runs Cargo and Ironjar's commands. */
final class Tool {
    private final Path folder;
    private final Map<String, String> variables;
    private final Consumer<String> log;

    Tool(Path folder, Map<String, String> variables, Consumer<String> log) {
        this.folder = folder;
        this.variables = variables;
        this.log = log;
    }

    /** The last line that a program prints, if it exists and succeeds. */
    static Optional<String> answer(Path program, String question) throws IOException {
        List<String> lines = new ArrayList<>();
        Tool tool = new Tool(program.getParent(), Map.of("RUSTUP_AUTO_INSTALL", "0"), lines::add);
        boolean answers =
                Files.isExecutable(program) && tool.execute(List.of(program.toString(), question), lines::add);
        return lines.stream().filter(line -> answers).reduce((earlier, later) -> later);
    }

    void run(List<String> command) throws IOException {
        read(command, log);
    }

    /** Gives the lines that it printed, which {@code reader} has also had. */
    List<String> read(List<String> command, Consumer<String> reader) throws IOException {
        List<String> lines = new ArrayList<>();
        if (!execute(command, reader.andThen(lines::add))) {
            if (reader != log) {
                lines.forEach(log);
            }
            throw failure(lines);
        }
        return lines;
    }

    /** Gives whether it succeeded. */
    boolean execute(List<String> command, Consumer<String> reader) throws IOException {
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true);
        // Windows may have a name in another case.
        builder.environment().keySet()
                .removeIf(it -> Machine.IS_WINDOWS && variables.keySet().stream().anyMatch(it::equalsIgnoreCase));
        builder.environment().putAll(variables);
        Process process = builder.start();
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

    /** It has each error on a line, after its file and line in the form that IDEs link. */
    IOException failure(List<String> lines) {
        StringBuilder errors = new StringBuilder("the Rust in " + folder + " failed");
        for (int i = 0; i < lines.size(); i++) {
            String next = i + 1 < lines.size() ? lines.get(i + 1).trim() : "";
            if (lines.get(i).startsWith("error") || lines.get(i).endsWith("... FAILED")) {
                errors.append('\n').append(next.startsWith("--> ") ? located(next.substring("--> ".length())) : "");
                errors.append(lines.get(i));
            }
        }
        return new IOException(errors.toString());
    }

    /** rustc's paths start at the workspace's root, which is the folder or above it. */
    private String located(String place) {
        String file = place.replaceFirst(":\\d+:\\d+$", "");
        for (Path root = folder; root != null; root = root.getParent()) {
            if (root.resolve(file).toFile().isFile()) {
                return root.resolve(file) + place.substring(file.length()) + ": ";
            }
        }
        return place + ": ";
    }
}
