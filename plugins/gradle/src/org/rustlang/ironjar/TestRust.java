package org.rustlang.ironjar;

import java.io.IOException;
import java.nio.file.Files;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.tasks.InputFile;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** Runs the Rust tests on the JVM, with the module's test class path. */
@DisableCachingByDefault(because = "only Cargo knows all the inputs")
public abstract class TestRust extends RustTask {
    /** It changes with any Rust source. */
    @InputFile
    @PathSensitive(PathSensitivity.NONE)
    public abstract RegularFileProperty getStamp();

    @OutputFile
    public abstract RegularFileProperty getPassed();

    @TaskAction
    public void test() throws IOException {
        build().test(paths(getClassPath()));
        Files.writeString(getPassed().get().getAsFile().toPath(), "");
    }
}
