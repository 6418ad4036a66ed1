package org.rustlang.ironjar;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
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

    @Parameter(property = "maven.test.failure.ignore")
    private boolean testFailureIgnore;

    @Parameter(defaultValue = "${project.build.directory}/surefire-reports")
    private File reportsDirectory;

    @Override
    void run() throws IOException, DependencyResolutionRequiredException {
        if (skipTests) {
            return;
        }
        TestFilter filter = new TestFilter(test == null ? List.of() : List.of(test.split(",")));
        TestResults results = build().test(paths(project.getTestClasspathElements()), filter);
        results.write(reportsDirectory.toPath());
        getLog().info(results.summary());
        if (!results.failed().isEmpty() && !testFailureIgnore) {
            throw new IOException("Rust tests failed: " + String.join(", ", results.failed()));
        }
        if (results.isEmpty() && project.getContextValue(OWES_A_MATCH) != null && !hasSurefireRun()) {
            throw new IOException("No tests matching pattern \"" + test + "\" were executed! (Set -D"
                    + FAILS_ON_NO_MATCH + "=false to ignore this error.)");
        }
    }

    private boolean hasSurefireRun() throws IOException {
        List<Path> reports = Folders.files(reportsDirectory.toPath());
        return reports.stream().anyMatch(it -> it.toFile().lastModified() >= session.getStartTime().getTime());
    }
}
