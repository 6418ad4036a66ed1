package org.rustlang.ironjar;

import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** One module's Rust, as both plugins build it. */
final class RustBuild {
    /** Bindings that mention Rust's own exports are right once those exist. */
    private static final int ROUNDS = 2;

    /** A line of {@code cargo tree} that has a folder. */
    private static final Pattern LOCAL_PACKAGE =
            Pattern.compile("\\S+ \\S+ (?:\\(proc-macro\\) )?\\(((?:/|\\w:\\\\).*?)\\)(?: \\(\\*\\))?");

    private final Path work;
    private final String profile;
    private final Tool tool;
    private final Path jar;
    private final Path stubs;
    private final Path bindings;

    RustBuild(Path crate, Path work, String profile, Consumer<String> log) {
        this.work = work;
        this.profile = profile;
        jar = work.resolve("rust.jar");
        stubs = work.resolve("stubs");
        bindings = work.resolve("bindings.rs");
        Map<String, String> variables = Map.of(
                "IRONJAR_BINDINGS", bindings.toString(),
                "CARGO_TARGET_DIR", System.getenv().getOrDefault("CARGO_TARGET_DIR", work + "/cargo"),
                "CARGO_TERM_COLOR", "never",
                "JAVA_HOME", System.getProperty("java.home"));
        tool = new Tool(crate, variables, log);
    }

    /** The folder of Rust's classes and resources. */
    Path classes() {
        return work.resolve("classes");
    }

    boolean isFresh(List<Path> javaRoots, List<Path> classPath, List<String> bind) throws IOException {
        return Files.isDirectory(classes()) && stamp(javaRoots, classPath, bind).isFresh();
    }

    /** {@code bind} has the patterns of the classes that Rust calls. */
    void compile(List<Path> javaRoots, List<Path> classPath, List<String> bind) throws IOException {
        Files.createDirectories(work);
        Stamp stamp = stamp(javaRoots, classPath, bind);
        stamp.forget();
        List<Path> libraries = existing(classPath);
        List<Path> known = new ArrayList<>(libraries);
        if (!bind.isEmpty()) {
            known.add(0, stubs);
        }
        for (int round = 0; round < ROUNDS; round++) {
            boolean hasChanged = !bind.isEmpty() && bind(existing(javaRoots), libraries, bind);
            if (round == 0 || hasChanged) {
                cargo("package", known, "--lib", "--profile", profile, "--output", jar.toString());
            }
        }
        Folders.unpack(jar, classes(), !Folders.hasRuntime(libraries));
        stamp.save(localPackages());
    }

    /** {@code classPath} has the module's own classes too. */
    void test(List<Path> classPath) throws IOException {
        cargo("test", existing(classPath));
    }

    /** The folders of the crate and of its path dependencies. */
    private List<Path> localPackages() throws IOException {
        List<Path> folders = new ArrayList<>();
        for (String line : tool.ask(List.of("cargo", "tree", "--prefix=none", "--format={p}"))) {
            Matcher local = LOCAL_PACKAGE.matcher(line);
            if (local.matches()) {
                folders.add(Path.of(local.group(1)));
            }
        }
        return folders;
    }

    private Stamp stamp(List<Path> javaRoots, List<Path> classPath, List<String> bind) {
        List<Path> inputs = new ArrayList<>(classPath);
        inputs.addAll(Tool.installed("cargo-jvm"));
        inputs.addAll(bind.isEmpty() ? List.of() : javaRoots);
        return new Stamp(work.resolve("stamp.txt"), profile + bind + classPath, inputs);
    }

    /** Gives whether the bindings changed. */
    private boolean bind(List<Path> javaRoots, List<Path> libraries, List<String> patterns) throws IOException {
        List<Path> withRust = new ArrayList<>(libraries);
        withRust.addAll(existing(List.of(jar)));
        compileStubs(javaRoots, withRust);
        List<String> command = new ArrayList<>(List.of("jvm-bindgen", "-o", bindings.toString(), stubs.toString()));
        libraries.forEach(library -> command.add(library.toString()));
        patterns.forEach(pattern -> command.add("--include=" + pattern));
        if (patterns.stream().anyMatch(pattern -> pattern.startsWith("java."))) {
            command.add("--jdk=java.base");
        }
        if (Files.exists(jar)) {
            command.add("--classpath=" + jar);
        }
        String before = Files.exists(bindings) ? Files.readString(bindings) : "";
        tool.run(command);
        return !Files.readString(bindings).equals(before);
    }

    /** Unlike javac, Eclipse's compiler writes classes for Java that calls Rust which is not yet built. */
    private void compileStubs(List<Path> javaRoots, List<Path> classPath) throws IOException {
        Folders.empty(stubs);
        List<String> arguments = new ArrayList<>(List.of(
                "-proceedOnError", "-nowarn", "-proc:none", "-parameters", "-17", "-encoding", "UTF-8"));
        arguments.addAll(List.of("-d", stubs.toString()));
        if (!classPath.isEmpty()) {
            arguments.addAll(List.of("-cp", joined(classPath)));
        }
        javaRoots.forEach(root -> arguments.add(root.toString()));
        PrintWriter silence = new PrintWriter(Writer.nullWriter());
        BatchCompiler.compile(arguments.toArray(new String[0]), silence, silence, null);
    }

    private void cargo(String subcommand, List<Path> classPath, String... more) throws IOException {
        List<String> command = new ArrayList<>(List.of("cargo", "jvm", subcommand));
        command.addAll(Arrays.asList(more));
        if (!classPath.isEmpty()) {
            command.add("--classpath=" + joined(classPath));
        }
        tool.run(command);
    }

    private static List<Path> existing(List<Path> paths) {
        return paths.stream().filter(Files::exists).collect(Collectors.toList());
    }

    private static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
