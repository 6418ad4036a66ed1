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
import java.util.stream.Collectors;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/** One module's Rust, as both plugins build it. */
final class RustBuild {
    /** Bindings that mention Rust's own exports are right once those exist. */
    private static final int ROUNDS = 2;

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

    /**
     * Gives the files that the module gets, by name. Cargo runs every time, since only it knows what is fresh.
     * {@code bind} has the patterns of the classes that Rust calls, and {@code encoding} is that of the Java sources.
     */
    Map<String, byte[]> compile(List<Path> javaRoots, String encoding, List<Path> classPath, List<String> bind)
            throws IOException {
        Files.createDirectories(work);
        List<Path> libraries = existing(classPath);
        List<Path> known = new ArrayList<>(libraries);
        if (!bind.isEmpty()) {
            known.add(0, stubs);
        }
        for (int round = 0; round < ROUNDS; round++) {
            boolean hasChanged = !bind.isEmpty() && bind(existing(javaRoots), encoding, libraries, bind);
            if (round > 0 && !hasChanged) {
                break;
            }
            byte[] before = contentOf(jar);
            cargo("package", known, "--lib", "--profile", profile, "--output", jar.toString());
            if (Arrays.equals(before, contentOf(jar))) {
                break;
            }
        }
        return Folders.entries(jar, !Folders.hasRuntime(libraries));
    }

    /** {@code classPath} has the module's own classes too. */
    void test(List<Path> classPath) throws IOException {
        cargo("test", existing(classPath));
    }

    /** Gives whether the bindings changed. */
    private boolean bind(List<Path> javaRoots, String encoding, List<Path> libraries, List<String> patterns)
            throws IOException {
        List<Path> withRust = new ArrayList<>(libraries);
        withRust.addAll(existing(List.of(jar)));
        compileStubs(javaRoots, encoding, withRust);
        List<String> command = new ArrayList<>(List.of("jvm-bindgen", "--on-demand", "-o", bindings.toString()));
        command.add(stubs.toString());
        libraries.forEach(library -> command.add(library.toString()));
        patterns.forEach(pattern -> command.add("--include=" + pattern));
        if (Files.exists(jar)) {
            command.add("--classpath=" + jar);
        }
        byte[] before = contentOf(bindings);
        tool.run(command);
        return !Arrays.equals(before, contentOf(bindings));
    }

    /** Unlike javac, Eclipse's compiler writes classes for Java that calls Rust which is not yet built. */
    private void compileStubs(List<Path> javaRoots, String encoding, List<Path> classPath) throws IOException {
        Folders.mirror(Files.createDirectories(stubs), Map.of());
        List<String> arguments = new ArrayList<>(List.of(
                "-proceedOnError", "-nowarn", "-proc:none", "-parameters", "-17", "-encoding", encoding));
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

    private static byte[] contentOf(Path file) throws IOException {
        return Files.exists(file) ? Files.readAllBytes(file) : new byte[0];
    }

    private static List<Path> existing(List<Path> paths) {
        return paths.stream().filter(Files::exists).collect(Collectors.toList());
    }

    private static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }
}
