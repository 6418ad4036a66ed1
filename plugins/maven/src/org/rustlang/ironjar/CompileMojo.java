package org.rustlang.ironjar;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Compiles the Rust into the module's classes, ahead of Java and Kotlin. */
@Mojo(
        name = "compile",
        defaultPhase = LifecyclePhase.PROCESS_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class CompileMojo extends RustMojo {
    /** The classes that Rust calls, as patterns for jvm-bindgen. */
    @Parameter
    private List<String> bind = new ArrayList<>();

    @Override
    void run(RustBuild build) throws IOException, DependencyResolutionRequiredException {
        Path output = Path.of(project.getBuild().getOutputDirectory());
        List<Path> javaRoots = paths(project.getCompileSourceRoots());
        List<Path> classPath = paths(project.getCompileClasspathElements());
        classPath.remove(output);
        String encoding =
                project.getProperties().getProperty("project.build.sourceEncoding", Charset.defaultCharset().name());
        Map<String, byte[]> entries = build.compile(javaRoots, encoding, classPath, bind);

        // The folder of Rust's classes tells which of the module's files came from the last build.
        Path last = build.classes().normalize();
        List<Path> stale = new ArrayList<>();
        Folders.files(last).forEach(file -> stale.add(output.resolve(last.relativize(file))));
        boolean isInPlace = entries.keySet().stream().allMatch(name -> Files.exists(output.resolve(name)));
        if (isInPlace && stale.size() == entries.size() && Folders.holds(last, entries)) {
            getLog().info("The Rust is up to date");
            return;
        }
        // Maven cannot tell that Java depends on these classes, so it must compile it again.
        Folders.files(output).stream().filter(file -> file.toString().endsWith(".class")).forEach(stale::add);
        Folders.delete(stale, output);
        Folders.write(output, entries);
        Folders.mirror(last, entries);
    }
}
