package org.rustlang.ironjar;

import java.io.IOException;
import java.util.Map;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;
import org.gradle.work.DisableCachingByDefault;

/** Compiles the Rust, ahead of Java and Kotlin. */
@DisableCachingByDefault(because = "only Cargo knows all the inputs")
public abstract class CompileRust extends RustTask {
    @Input
    public abstract ListProperty<String> getBind();

    @Internal
    public abstract ConfigurableFileCollection getJavaRoots();

    @Input
    public abstract Property<String> getEncoding();

    @OutputDirectory
    public abstract DirectoryProperty getClasses();

    @TaskAction
    public void compile() throws IOException {
        RustBuild build = build();
        Map<String, byte[]> entries =
                build.compile(paths(getJavaRoots()), getEncoding().get(), paths(getClassPath()), getBind().get());
        setDidWork(Folders.mirror(build.classes(), entries));
    }
}
