package org.rustlang.ironjar;

import java.nio.charset.Charset;
import java.util.Objects;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.FileCollection;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.compile.JavaCompile;

/** Adds the tasks compileRust and testRust. */
public final class IronjarPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(JavaPlugin.class);
        IronjarExtension settings = project.getExtensions().create("ironjar", IronjarExtension.class);
        settings.getCrate().convention(project.getLayout().getProjectDirectory().dir("src/main/rust"));
        settings.getProfile().convention("release");
        project.getTasks().withType(RustTask.class).configureEach(task -> {
            task.getCrate().set(settings.getCrate());
            task.getProfile().set(settings.getProfile());
            task.getWork().set(project.getLayout().getBuildDirectory().dir("ironjar"));
            // Only Cargo knows all the inputs.
            task.getOutputs().upToDateWhen(self -> false);
        });

        SourceSetContainer sourceSets = project.getExtensions().getByType(SourceSetContainer.class);
        SourceSet main = sourceSets.getByName(SourceSet.MAIN_SOURCE_SET_NAME);
        FileCollection libraries = main.getCompileClasspath();
        TaskProvider<CompileRust> compile = project.getTasks().register("compileRust", CompileRust.class, task -> {
            task.getBind().set(settings.getBind());
            task.getClassPath().from(libraries);
            task.getJavaRoots().from(main.getJava().getSourceDirectories());
            task.getClasses().set(task.getWork().dir("classes"));
            task.getEncoding().set(project.provider(() -> encodingOf(project, main)));
        });
        FileCollection classes = project.files(compile.flatMap(CompileRust::getClasses));
        main.setCompileClasspath(libraries.plus(classes));
        ((ConfigurableFileCollection) main.getOutput().getClassesDirs()).from(classes);
        project.getTasks().named(main.getClassesTaskName(), task -> task.dependsOn(compile));

        TaskProvider<TestRust> test = project.getTasks().register("testRust", TestRust.class, task -> {
            task.getClassPath().from(sourceSets.getByName(SourceSet.TEST_SOURCE_SET_NAME).getRuntimeClasspath());
        });
        project.getTasks().named(JavaPlugin.TEST_TASK_NAME, task -> task.dependsOn(test));
    }

    private static String encodingOf(Project project, SourceSet sources) {
        JavaCompile javac = (JavaCompile) project.getTasks().getByName(sources.getCompileJavaTaskName());
        return Objects.requireNonNullElse(javac.getOptions().getEncoding(), Charset.defaultCharset().name());
    }
}
