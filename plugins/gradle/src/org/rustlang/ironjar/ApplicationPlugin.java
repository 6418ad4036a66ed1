package org.rustlang.ironjar;

import java.util.Map;
import org.gradle.api.Action;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.Task;
import org.gradle.jvm.tasks.Jar;

/** Gives each JAR of an application the manifest entry with which Rust runs fastest. */
public final class ApplicationPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        project.getTasks().withType(Jar.class).configureEach(jar -> jar.doFirst(new AddEntry()));
    }

    /** It runs last, so that it sees what the build script has put in the manifest. */
    private static final class AddEntry implements Action<Task> {
        @Override
        public void execute(Task jar) {
            Map<String, Object> headers = ((Jar) jar).getManifest().getAttributes();
            headers.put(FastMemory.HEADER, FastMemory.addedTo(headers.get(FastMemory.HEADER)));
        }
    }
}
