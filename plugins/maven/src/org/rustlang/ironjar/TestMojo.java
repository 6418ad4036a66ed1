package org.rustlang.ironjar;

import java.io.IOException;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Runs the Rust tests on the JVM, with the module's test class path. */
@Mojo(
        name = "test",
        defaultPhase = LifecyclePhase.TEST,
        requiresDependencyResolution = ResolutionScope.TEST,
        threadSafe = true)
public final class TestMojo extends RustMojo {
    @Parameter(property = "skipTests", defaultValue = "${maven.test.skip}")
    private boolean skipTests;

    @Override
    void run(RustBuild build) throws IOException, DependencyResolutionRequiredException {
        if (!skipTests) {
            build.test(paths(project.getTestClasspathElements()));
        }
    }
}
