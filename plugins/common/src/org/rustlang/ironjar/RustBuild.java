package org.rustlang.ironjar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** One module's Rust, as both plugins build it. */
final class RustBuild {
    private final Path work;
    private final JvmModule module;
    private final Consumer<String> log;
    private final Installation installation;
    private final Tool tool;
    private final Path stubs;
    private final Path bindings;

    RustBuild(Path crate, Path work, JvmModule module, Consumer<String> log) throws IOException {
        this.work = Files.createDirectories(work);
        this.module = module;
        this.log = log;
        installation = Installation.findOrInstall(log);
        stubs = work.resolve("stubs");
        bindings = work.resolve("bindings.rs");
        Map<String, String> variables = Map.of(
                "IRONJAR_BINDINGS", bindings.toString(),
                "CARGO_TARGET_DIR", System.getenv().getOrDefault("CARGO_TARGET_DIR", work.resolve("cargo").toString()),
                "CARGO_TERM_COLOR", "never",
                "PATH", Installation.searchPath(),
                "JAVA_HOME", System.getProperty("java.home"));
        tool = new Tool(crate, variables, log);
    }

    /** The folder of the classes and resources that the module gets. */
    Path classes() {
        return work.resolve("classes");
    }

    /** The folder of the Rust sources, laid out as debuggers and JaCoCo look for them. */
    Path sources() {
        return work.resolve("sources");
    }

    /** A digest of all that Cargo reads, unless that cannot be known. */
    Optional<String> inputs() throws IOException {
        List<String> lines = tool.read(cargo("inputs", List.of()), line -> {});
        return lines.stream().filter(line -> line.startsWith("inputs ")).findFirst();
    }

    /** Cargo decides what to compile. Gives whether the classes changed. */
    boolean compile(String profile) throws IOException {
        bind();
        boolean hasChanged = buildRust(profile);
        // Bindings that mention Rust's own exports are right once those exist.
        if (hasChanged && bind()) {
            buildRust(profile);
        }
        return hasChanged;
    }

    /** {@code classPath} has the module's own classes too. A failing test is no failure of this. */
    TestResults test(List<Path> classPath, TestFilter filter) throws IOException {
        bind();
        List<String> command = cargo("test", classPath, "--no-fail-fast");
        TestResults results = new TestResults();
        if (!filter.takesAll()) {
            // rustdoc cannot be given the name of a doctest, as that has spaces.
            command.addAll(List.of("--tests", "--", "--list"));
            List<String> names = TestResults.chosen(tool.read(command, line -> {}), filter);
            if (names.isEmpty()) {
                return results;
            }
            command.set(command.size() - 1, "--exact");
            command.addAll(names);
        }
        List<String> lines = new ArrayList<>();
        boolean hasPassed = tool.execute(command, log.andThen(lines::add).andThen(results::read));
        if (!hasPassed && results.failed().isEmpty()) {
            throw tool.failure(lines);
        }
        return results;
    }

    private boolean buildRust(String profile) throws IOException {
        List<Path> libraries = Folders.existing(module.libraries());
        List<Path> known = new ArrayList<>(libraries);
        if (!module.bind().isEmpty()) {
            known.add(0, stubs);
        }
        Path jar = work.resolve("rust.jar");
        Path sourcesJar = work.resolve("rust-sources.jar");
        Files.deleteIfExists(sourcesJar);
        tool.run(cargo("package", known, "--lib", "--profile", profile, "--output", jar.toString()));
        Map<String, byte[]> sources = Files.exists(sourcesJar) ? Folders.entries(sourcesJar, true) : Map.of();
        Folders.mirror(sources(), sources.entrySet().stream()
                .filter(it -> !it.getKey().endsWith(".java"))
                .collect(Collectors.toMap(Map.Entry::getKey, Map.Entry::getValue)));
        return Folders.mirror(classes(), Folders.entries(jar, !Folders.hasRuntime(libraries)));
    }

    /** Gives whether the bindings changed. It does nothing unless what they come from has. */
    private boolean bind() throws IOException {
        if (module.bind().isEmpty()) {
            return false;
        }
        List<Path> libraries = Folders.existing(module.libraries());
        List<Path> withRust = new ArrayList<>(libraries);
        withRust.add(Files.createDirectories(classes()));
        Path bindgen = installation.program("jvm-bindgen");
        String inputs = Digest.of(List.of(
                        Digest.ofInputs(module.sourceRoots()), Digest.ofInputs(withRust),
                        Digest.ofInputs(List.of(bindgen)), Digest.ofInputs(module.processorPath()),
                        module.compilerArguments(), module.bind(), module.encoding(),
                        System.getProperty("java.home"), Runtime.version())
                .toString());
        Path record = work.resolve("bound.txt");
        if (textOf(record).equals(inputs) && Files.exists(bindings) && Files.exists(stubs)) {
            return false;
        }
        Files.deleteIfExists(record);
        Stubs.write(module, stubs, withRust, log);
        List<String> arguments = new ArrayList<>(List.of("--on-demand", "--output=" + bindings, stubs.toString()));
        libraries.forEach(library -> arguments.add(library.toString()));
        module.bind().forEach(pattern -> arguments.add("--include=" + pattern));
        arguments.add("--classpath=" + classes());
        String before = textOf(bindings);
        tool.run(List.of(bindgen.toString(), "@" + Files.write(work.resolve("bindgen.txt"), arguments)));
        Files.writeString(record, inputs);
        return !before.equals(textOf(bindings));
    }

    private List<String> cargo(String subcommand, List<Path> classPath, String... more) throws IOException {
        List<String> command =
                new ArrayList<>(List.of(installation.program("cargo-jvm").toString(), "jvm", subcommand));
        List<String> entries = Folders.existing(classPath).stream().map(Path::toString).collect(Collectors.toList());
        command.add("--classpath=@" + Files.write(work.resolve(subcommand + "-class-path.txt"), entries));
        command.addAll(List.of(more));
        return command;
    }

    private static String textOf(Path file) throws IOException {
        return Files.exists(file) ? Files.readString(file) : "";
    }
}
