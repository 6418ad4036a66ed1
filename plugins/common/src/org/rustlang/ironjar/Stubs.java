package org.rustlang.ironjar;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jdt.core.compiler.batch.BatchCompiler;

/**
 * Classes with the declarations of the module's Kotlin and Java. Each tool here goes on past a call of Rust that is
 * not built yet, so the languages can call each other. The real compilers report any true error later.
 */
final class Stubs {
    static final String KOTLIN_GROUP = "org.jetbrains.kotlin";
    static final List<String> KOTLIN_ARTIFACTS =
            List.of("kotlin-compiler-embeddable", "kotlin-annotation-processing-embeddable");

    /** The packages of javac that kapt uses. */
    private static final String JAVAC_PACKAGES = "api code comp file jvm main model parser processing tree util";

    private final JvmModule module;
    private final Path classes;
    private final Path scratch;
    private final List<Path> classPath;
    private final Consumer<String> log;

    private Stubs(JvmModule module, Path classes, List<Path> classPath, Consumer<String> log) {
        this.module = module;
        this.classes = classes;
        this.classPath = new ArrayList<>(classPath);
        this.classPath.add(classes);
        this.log = log;
        scratch = Path.of(classes + "-scratch");
    }

    static void write(JvmModule module, Path classes, List<Path> classPath, Consumer<String> log) throws IOException {
        Stubs stubs = new Stubs(module, classes, classPath, log);
        for (Path folder : List.of(classes, stubs.scratch)) {
            Folders.remove(folder);
            Files.createDirectories(folder);
        }
        List<Path> roots = Folders.existing(module.sourceRoots());
        if (!sources(roots, ".kt").isEmpty() && !module.kotlinCompiler().isEmpty()) {
            stubs.addKotlin(roots);
        }
        if (!sources(roots, ".java").isEmpty()) {
            stubs.addJava(stubs.withGenerated(roots));
        }
    }

    /** kapt leaves such classes for incremental builds. It needs a path of processors, though it runs none. */
    private void addKotlin(List<Path> roots) throws IOException {
        List<Path> compiler = module.kotlinCompiler();
        Path kapt = jarNamed(compiler, KOTLIN_ARTIFACTS.get(1)).orElseThrow(() -> new IOException("kapt is missing"));
        List<String> arguments = new ArrayList<>();
        for (String name : JAVAC_PACKAGES.split(" ")) {
            arguments.add("--add-opens=jdk.compiler/com.sun.tools.javac." + name + "=ALL-UNNAMED");
        }
        arguments.addAll(List.of("-cp", Machine.joined(compiler), "org.jetbrains.kotlin.cli.jvm.K2JVMCompiler"));
        arguments.addAll(List.of("-no-stdlib", "-no-reflect", "-nowarn", "-Xplugin=" + kapt, "-d", scratch.toString()));
        arguments.addAll(List.of("-cp", Machine.joined(classPath)));
        Stream.of("aptMode=stubs", "correctErrorTypes=true", "apclasspath=" + scratch, "incrementalData=" + classes)
                .forEach(option -> arguments.addAll(List.of("-P", "plugin:org.jetbrains.kotlin.kapt3:" + option)));
        for (String output : List.of("stubs", "sources", "classes")) {
            arguments.addAll(
                    List.of("-P", "plugin:org.jetbrains.kotlin.kapt3:" + output + "=" + scratch.resolve(output)));
        }
        roots.forEach(root -> arguments.add(root.toString()));
        List<String> lines = new ArrayList<>();
        if (!java(arguments, lines::add)) {
            lines.forEach(log);
            throw new IOException("cannot read the declarations of the module's Kotlin");
        }
    }

    /** Gives the roots of the Java as javac would see it after its annotation processors. */
    private List<Path> withGenerated(List<Path> roots) throws IOException {
        List<Path> processors = Folders.existing(module.processorPath());
        if (!Folders.hasResource(processors, "META-INF/services/javax.annotation.processing.Processor")) {
            return roots;
        }
        Path generated = Files.createDirectories(scratch.resolve("generated"));
        List<String> javac = new ArrayList<>(List.of("-m", "jdk.compiler/com.sun.tools.javac.Main", "-proc:only"));
        javac.addAll(List.of("-processorpath", Machine.joined(processors), "-cp", Machine.joined(classPath)));
        javac.addAll(List.of("-encoding", module.encoding(), "-s", generated.toString(), "-d", scratch.toString()));
        module.compilerArguments().stream().filter(it -> it.startsWith("-A")).forEach(javac::add);
        sources(roots, ".java").forEach(file -> javac.add(file.toString()));
        java(javac, line -> {});

        Optional<Path> lombok = jarNamed(processors, "lombok");
        if (lombok.isEmpty()) {
            return Stream.concat(roots.stream(), Stream.of(generated)).collect(Collectors.toList());
        }
        // Lombok writes no source, but changes what javac has read.
        Path expanded = Files.createDirectories(scratch.resolve("expanded"));
        List<String> delombok = new ArrayList<>(List.of("-jar", lombok.get().toString(), "delombok", "--nocopy"));
        delombok.addAll(List.of("-e", module.encoding(), "-c", Machine.joined(classPath), "-d", expanded.toString()));
        roots.forEach(root -> delombok.add(root.toString()));
        java(delombok, line -> {});
        return List.of(expanded, generated);
    }

    private void addJava(List<Path> roots) {
        List<String> arguments =
                new ArrayList<>(List.of("-proceedOnError", "-nowarn", "-proc:none", "-parameters", "-17"));
        arguments.addAll(
                List.of("-encoding", module.encoding(), "-d", classes.toString(), "-cp", Machine.joined(classPath)));
        roots.forEach(root -> arguments.add(root.toString()));
        PrintWriter silence = new PrintWriter(Writer.nullWriter());
        BatchCompiler.compile(arguments.toArray(new String[0]), silence, silence, null);
    }

    /** The arguments go through a file, as Windows allows only a short line. */
    private boolean java(List<String> arguments, Consumer<String> reader) throws IOException {
        Stream<String> quoted = arguments.stream().map(it -> '"' + it.replaceAll("[\\\\\"]", "\\\\$0") + '"');
        Charset launchers = Charset.forName(System.getProperty("sun.jnu.encoding"));
        Path file = Files.write(scratch.resolve("arguments.txt"), quoted.collect(Collectors.toList()), launchers);
        Path java = Machine.program(Path.of(System.getProperty("java.home"), "bin"), "java");
        return new Tool(scratch, Map.of(), log)
                .execute(List.of(java.toString(), "-XX:TieredStopAtLevel=1", "@" + file), reader);
    }

    private static Optional<Path> jarNamed(List<Path> paths, String artifact) {
        return paths.stream().filter(it -> it.getFileName().toString().matches(artifact + "(-\\d.*)?\\.jar"))
                .findFirst();
    }

    private static List<Path> sources(List<Path> roots, String extension) throws IOException {
        List<Path> files = new ArrayList<>();
        for (Path root : roots) {
            Folders.files(root).stream().filter(it -> it.toString().endsWith(extension)).forEach(files::add);
        }
        return files;
    }
}
