package org.rustlang.ironjar;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import javax.inject.Inject;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.execution.MavenSession;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;
import org.eclipse.aether.RepositorySystem;

/** What the goals share. */
abstract class RustMojo extends AbstractMojo {
    static final String FAILS_ON_NO_MATCH = "surefire.failIfNoSpecifiedTests";

    /** The key of a value that the goal compile leaves if the goal test must look for a match in Surefire's place. */
    static final String OWES_A_MATCH = "ironjar.owesAMatch";

    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    @Parameter(defaultValue = "${session}", readonly = true)
    MavenSession session;

    /** The tests to run, as for Surefire. */
    @Parameter(property = "test", defaultValue = "")
    String test;

    @Inject
    private RepositorySystem repositories;

    /** The folder of Cargo.toml. */
    @Parameter(defaultValue = "${project.basedir}/src/main/rust")
    private File crate;

    /** The classes that Rust calls, as patterns for jvm-bindgen. */
    @Parameter
    private List<String> bind = new ArrayList<>();

    @Override
    public final void execute() throws MojoFailureException {
        if (!new File(crate, "Cargo.toml").exists()) {
            getLog().info("No Rust: " + crate + " has no Cargo.toml");
            return;
        }
        try {
            run();
        } catch (IOException | DependencyResolutionRequiredException e) {
            throw new MojoFailureException(e.getMessage(), e);
        }
    }

    abstract void run() throws IOException, DependencyResolutionRequiredException;

    final Path work() {
        return Path.of(project.getBuild().getDirectory(), "ironjar");
    }

    final RustBuild build() throws IOException {
        JvmModule module = new MavenModule(project, bind, repositories, session.getRepositorySession());
        return new RustBuild(crate.toPath(), work(), module, getLog()::info);
    }

    static List<Path> paths(List<String> names) {
        return names.stream().map(Path::of).collect(Collectors.toList());
    }
}
