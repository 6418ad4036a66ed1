package org.rustlang.ironjar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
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
        if (build.isFresh(javaRoots, classPath, bind)) {
            getLog().info("The Rust is up to date");
        } else {
            for (Path old : Folders.files(build.classes())) {
                Files.deleteIfExists(output.resolve(build.classes().relativize(old)));
            }
            build.compile(javaRoots, classPath, bind);
            // Maven cannot tell that Java depends on these classes, so it must compile it again.
            for (Path file : Folders.files(output)) {
                if (file.toString().endsWith(".class")) {
                    Files.delete(file);
                }
            }
        }
        for (Path file : Folders.files(build.classes())) {
            Path copy = output.resolve(build.classes().relativize(file));
            if (!Files.exists(copy)) {
                Files.createDirectories(copy.getParent());
                Files.copy(file, copy);
            }
        }
    }
}
