package org.rustlang.ironjar;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.work.DisableCachingByDefault;

/** What the tasks share. */
@DisableCachingByDefault(because = "only Cargo knows all the inputs")
public abstract class RustTask extends DefaultTask {
    @Internal
    public abstract DirectoryProperty getCrate();

    @Internal
    public abstract DirectoryProperty getWork();

    @Input
    public abstract Property<String> getProfile();

    @Classpath
    public abstract ConfigurableFileCollection getClassPath();

    final RustBuild build() {
        Path crate = getCrate().get().getAsFile().toPath();
        return new RustBuild(crate, getWork().get().getAsFile().toPath(), getProfile().get(), getLogger()::lifecycle);
    }

    static List<Path> paths(FileCollection files) {
        return files.getFiles().stream().map(File::toPath).collect(Collectors.toList());
    }
}
