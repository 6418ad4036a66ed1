package org.rustlang.ironjar;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/** What a build tool knows of the module around the Rust. */
interface JvmModule {
    /** The patterns of the classes that Rust calls. */
    List<String> bind();

    /** The folders of the Java and the Kotlin, with those that other plugins generate. */
    List<Path> sourceRoots();

    String encoding();

    /** What the sources are compiled against. */
    List<Path> libraries() throws IOException;

    /** Where javac looks for annotation processors. */
    List<Path> processorPath() throws IOException;

    List<String> compilerArguments();

    /** The {@link Stubs#KOTLIN_ARTIFACTS} of the module's Kotlin, with their dependencies. Empty if it has none. */
    List<Path> kotlinCompiler() throws IOException;
}
