package org.rustlang.ironjar;

import java.io.IOException;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;

/** Compiles the Rust, ahead of Java and Kotlin. */
@CacheableTask
public abstract class CompileRust extends RustTask {
    @Input
    public abstract Property<String> getProfile();

    @OutputDirectory
    public abstract DirectoryProperty getClasses();

    @OutputDirectory
    public abstract DirectoryProperty getSources();

    @TaskAction
    public void compile() throws IOException {
        setDidWork(build().compile(getProfile().get()));
    }
}
