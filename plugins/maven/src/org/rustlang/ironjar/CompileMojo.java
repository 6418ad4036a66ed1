package org.rustlang.ironjar;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.apache.maven.model.Plugin;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.plugins.annotations.ResolutionScope;

/** Compiles the Rust into the module's classes, ahead of Java and Kotlin. */
@Mojo(
        name = "compile",
        defaultPhase = LifecyclePhase.PROCESS_SOURCES,
        requiresDependencyResolution = ResolutionScope.COMPILE,
        threadSafe = true)
public final class CompileMojo extends RustMojo {
    /** Cargo's profile. */
    @Parameter(property = "ironjar.profile", defaultValue = "release")
    private String profile;

    @Override
    void run() throws IOException {
        RustBuild build = build();
        build.compile(profile);
        project.addCompileSourceRoot(build.sources().toString());
        place(Folders.read(build.classes()));
        takeOverTheSearchForAMatch();
    }

    private void place(Map<String, byte[]> entries) throws IOException {
        Path output = Path.of(project.getBuild().getOutputDirectory());
        // A copy of what the module got last tells which of its files are Rust's.
        Path placed = work().resolve("placed");
        Map<String, byte[]> last = Folders.read(placed);
        if (Digest.of(last).equals(Digest.of(entries))
                && entries.keySet().stream().allMatch(name -> Files.exists(output.resolve(name)))) {
            getLog().info("The Rust is up to date");
            return;
        }
        List<Path> stale = new ArrayList<>();
        last.keySet().forEach(name -> stale.add(output.resolve(name)));
        if (!Digest.ofApi(last).equals(Digest.ofApi(entries))) {
            // Maven cannot tell that Java depends on these classes, so it must compile it again.
            Folders.files(output).stream().filter(file -> file.toString().endsWith(".class")).forEach(stale::add);
        }
        Folders.delete(stale, output);
        Folders.write(output, entries);
        Folders.mirror(placed, entries);
    }

    /** Surefire runs first, and would fail for a pattern that only Rust's tests match. */
    private void takeOverTheSearchForAMatch() {
        Plugin own = project.getPlugin("org.rustlang:ironjar-maven-plugin");
        boolean runsTests = own != null && own.getExecutions().stream().anyMatch(it -> it.getGoals().contains("test"));
        boolean isLeftToUs = List.of(session.getUserProperties(), project.getProperties()).stream()
                .noneMatch(it -> it.containsKey(FAILS_ON_NO_MATCH) || it.containsKey("failIfNoTests"));
        if (test != null && runsTests && isLeftToUs) {
            project.getProperties().setProperty(FAILS_ON_NO_MATCH, "false");
            project.getProperties().setProperty("failIfNoTests", "false");
            project.setContextValue(OWES_A_MATCH, true);
        }
    }
}
