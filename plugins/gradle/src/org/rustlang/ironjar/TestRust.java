package org.rustlang.ironjar;

import java.io.IOException;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** Runs the Rust tests on the JVM, with the module's test class path. */
@DisableCachingByDefault(because = "only Cargo knows all the inputs")
public abstract class TestRust extends RustTask {
    @TaskAction
    public void test() throws IOException {
        build().test(paths(getClassPath()));
    }
}
