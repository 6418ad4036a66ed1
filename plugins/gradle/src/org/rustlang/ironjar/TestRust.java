package org.rustlang.ironjar;

import java.io.IOException;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;
import org.gradle.api.tasks.VerificationException;
import org.gradle.api.tasks.options.Option;

/** Runs the Rust tests on the JVM, with the module's test class path. */
@CacheableTask
public abstract class TestRust extends RustTask {
    @Classpath
    public abstract ConfigurableFileCollection getClassPath();

    @Input
    @Option(option = "tests", description = "Runs only the tests that match; by default those of the task test.")
    public abstract ListProperty<String> getPatterns();

    @Input
    public abstract Property<Boolean> getIgnoreFailures();

    @OutputDirectory
    public abstract DirectoryProperty getResults();

    @TaskAction
    public void test() throws IOException {
        TestResults results = build().test(paths(getClassPath()), new TestFilter(getPatterns().get()));
        results.write(getResults().get().getAsFile().toPath());
        getLogger().lifecycle(results.summary());
        if (!results.failed().isEmpty() && !getIgnoreFailures().get()) {
            throw new VerificationException("Rust tests failed: " + String.join(", ", results.failed()));
        }
    }
}
