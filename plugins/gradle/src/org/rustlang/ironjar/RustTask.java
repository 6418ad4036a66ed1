package org.rustlang.ironjar;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileCollection;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.IgnoreEmptyDirectories;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.InputFiles;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.PathSensitive;
import org.gradle.api.tasks.PathSensitivity;
import org.gradle.work.DisableCachingByDefault;

/** What the tasks share. */
@DisableCachingByDefault(because = "it is abstract")
public abstract class RustTask extends DefaultTask {
    private static final String UNKNOWN = "unknown";

    private transient String cargoInputs;

    @Internal
    public abstract DirectoryProperty getCrate();

    @Internal
    public abstract DirectoryProperty getWork();

    @Input
    public abstract ListProperty<String> getBind();

    /** Empty unless something is bound. */
    @InputFiles
    @IgnoreEmptyDirectories
    @PathSensitive(PathSensitivity.RELATIVE)
    public abstract ConfigurableFileCollection getSourceRoots();

    @Input
    public abstract Property<String> getEncoding();

    @Input
    public abstract ListProperty<String> getCompilerArguments();

    @Classpath
    public abstract ConfigurableFileCollection getLibraries();

    @Classpath
    public abstract ConfigurableFileCollection getProcessorPath();

    @Classpath
    public abstract ConfigurableFileCollection getKotlinCompiler();

    /** Bindings to the JDK depend on it. */
    @Input
    public int getJavaRelease() {
        return Runtime.version().feature();
    }

    /** A digest of the Rust, of its dependencies and of the toolchain, which only Cargo can list. */
    @Input
    public String getCargoInputs() {
        try {
            if (cargoInputs == null) {
                Optional<String> digest = build().inputs();
                cargoInputs = digest.orElse(UNKNOWN);
            }
            return cargoInputs;
        } catch (IOException e) {
            throw new UncheckedIOException(e.getMessage(), e);
        }
    }

    final boolean knowsItsInputs() {
        return !getCargoInputs().equals(UNKNOWN);
    }

    final RustBuild build() throws IOException {
        Path crate = getCrate().get().getAsFile().toPath();
        return new RustBuild(crate, getWork().get().getAsFile().toPath(), new Module(), getLogger()::lifecycle);
    }

    static List<Path> paths(FileCollection files) {
        return files.getFiles().stream().map(File::toPath).collect(Collectors.toList());
    }

    private final class Module implements JvmModule {
        @Override
        public List<String> bind() {
            return getBind().get();
        }

        @Override
        public List<Path> sourceRoots() {
            return paths(getSourceRoots());
        }

        @Override
        public String encoding() {
            return getEncoding().get();
        }

        @Override
        public List<Path> libraries() {
            return paths(getLibraries());
        }

        @Override
        public List<Path> processorPath() {
            return paths(getProcessorPath());
        }

        @Override
        public List<String> compilerArguments() {
            return getCompilerArguments().get();
        }

        @Override
        public List<Path> kotlinCompiler() {
            return paths(getKotlinCompiler());
        }
    }
}
