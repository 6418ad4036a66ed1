package org.rustlang.ironjar;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** What the goals share. */
abstract class RustMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true)
    MavenProject project;

    /** The folder of Cargo.toml. */
    @Parameter(defaultValue = "${project.basedir}/src/main/rust")
    private File crate;

    /** Cargo's profile. */
    @Parameter(property = "ironjar.profile", defaultValue = "release")
    private String profile;

    @Override
    public final void execute() throws MojoFailureException {
        if (!new File(crate, "Cargo.toml").exists()) {
            getLog().info("No Rust: " + crate + " has no Cargo.toml");
            return;
        }
        Path work = Path.of(project.getBuild().getDirectory(), "ironjar");
        try {
            run(new RustBuild(crate.toPath(), work, profile, getLog()::info));
        } catch (IOException | DependencyResolutionRequiredException e) {
            throw new MojoFailureException(e.getMessage(), e);
        }
    }

    abstract void run(RustBuild build) throws IOException, DependencyResolutionRequiredException;

    static List<Path> paths(List<String> names) {
        return names.stream().map(Path::of).collect(Collectors.toList());
    }
}
