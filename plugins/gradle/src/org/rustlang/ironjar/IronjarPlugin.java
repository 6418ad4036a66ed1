package org.rustlang.ironjar;

import groovy.lang.GroovyObject;
import java.nio.charset.Charset;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.gradle.api.Plugin;
import org.gradle.api.Project;
import org.gradle.api.artifacts.Configuration;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.Directory;
import org.gradle.api.file.FileCollection;
import org.gradle.api.file.SourceDirectorySet;
import org.gradle.api.internal.tasks.testing.filter.DefaultTestFilter;
import org.gradle.api.plugins.JavaPlugin;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.SourceSet;
import org.gradle.api.tasks.SourceSetContainer;
import org.gradle.api.tasks.TaskProvider;
import org.gradle.api.tasks.compile.CompileOptions;
import org.gradle.api.tasks.compile.JavaCompile;
import org.gradle.api.tasks.testing.Test;
import org.gradle.testing.jacoco.tasks.JacocoReport;

/** Adds the tasks compileRust and testRust. */
public final class IronjarPlugin implements Plugin<Project> {
    @Override
    public void apply(Project project) {
        project.getPluginManager().apply(JavaPlugin.class);
        IronjarExtension settings = project.getExtensions().create("ironjar", IronjarExtension.class);
        settings.getCrate().convention(project.getLayout().getProjectDirectory().dir("src/main/rust"));
        settings.getProfile().convention("release");
        SourceSetContainer sourceSets = project.getExtensions().getByType(SourceSetContainer.class);
        SourceSet main = sourceSets.getByName(SourceSet.MAIN_SOURCE_SET_NAME);
        describeModule(project, settings, main);
        addCompilation(project, settings, main);
        addTests(project, sourceSets.getByName(SourceSet.TEST_SOURCE_SET_NAME));
    }

    private static void describeModule(Project project, IronjarExtension settings, SourceSet main) {
        FileCollection libraries = main.getCompileClasspath();
        ConfigurableFileCollection roots = project.files(main.getJava().getSourceDirectories());
        Configuration kotlin =
                project.getConfigurations().create("ironjarKotlinCompiler", it -> it.setCanBeConsumed(false));
        project.getPluginManager().withPlugin(Stubs.KOTLIN_GROUP + ".jvm", applied -> {
            roots.from(((SourceDirectorySet) main.getExtensions().getByName("kotlin")).getSourceDirectories());
            GroovyObject extension = (GroovyObject) project.getExtensions().getByName("kotlin");
            kotlin.defaultDependencies(all -> {
                Object version = extension.getProperty("coreLibrariesVersion");
                for (String artifact : Stubs.KOTLIN_ARTIFACTS) {
                    all.add(project.getDependencies().create(Stubs.KOTLIN_GROUP + ":" + artifact + ":" + version));
                }
            });
        });
        project.getTasks().withType(RustTask.class).configureEach(task -> {
            task.getCrate().set(settings.getCrate());
            task.getWork().set(project.getLayout().getBuildDirectory().dir("ironjar"));
            task.getBind().set(settings.getBind());
            task.getLibraries().from(libraries);
            task.getSourceRoots().from(ifBound(settings, () -> roots));
            task.getProcessorPath().from(ifBound(settings, () -> javac(project, main).getAnnotationProcessorPath()));
            task.getKotlinCompiler().from(ifBound(settings, () -> kotlin));
            task.getCompilerArguments().set(project.provider(() -> javac(project, main).getCompilerArgs()));
            task.getEncoding().set(project.provider(() ->
                    Objects.requireNonNullElse(javac(project, main).getEncoding(), Charset.defaultCharset().name())));
            task.getOutputs().upToDateWhen(self -> ((RustTask) self).knowsItsInputs());
            task.getOutputs().cacheIf("Cargo's inputs are known", self -> ((RustTask) self).knowsItsInputs());
        });
    }

    private static void addCompilation(Project project, IronjarExtension settings, SourceSet main) {
        TaskProvider<CompileRust> compile = project.getTasks().register("compileRust", CompileRust.class, task -> {
            task.getProfile().set(settings.getProfile());
            task.getClasses().set(task.getWork().dir("classes"));
            task.getSources().set(task.getWork().dir("sources"));
        });
        FileCollection classes = project.files(compile.flatMap(CompileRust::getClasses));
        main.setCompileClasspath(main.getCompileClasspath().plus(classes));
        ((ConfigurableFileCollection) main.getOutput().getClassesDirs()).from(classes);
        project.getTasks().named(main.getClassesTaskName(), task -> task.dependsOn(compile));

        Provider<Directory> sources = compile.flatMap(CompileRust::getSources);
        main.getAllSource().srcDir(sources);
        project.getTasks().withType(JacocoReport.class).configureEach(it -> it.getAdditionalSourceDirs().from(sources));
    }

    private static void addTests(Project project, SourceSet tests) {
        TaskProvider<Test> java = project.getTasks().named(JavaPlugin.TEST_TASK_NAME, Test.class);
        Provider<Directory> results = project.getLayout().getBuildDirectory().dir("test-results/testRust");
        TaskProvider<TestRust> rust = project.getTasks().register("testRust", TestRust.class, task -> {
            task.getClassPath().from(tests.getRuntimeClasspath());
            task.getResults().set(results);
            task.getIgnoreFailures().convention(project.provider(() -> java.get().getIgnoreFailures()));
            // Gradle's public filter leaves out the patterns of --tests.
            task.getPatterns().convention(project.provider(() ->
                    List.copyOf(((DefaultTestFilter) java.get().getFilter()).getCommandLineIncludePatterns())));
        });
        java.configure(task -> {
            task.dependsOn(rust);
            task.doFirst("let Rust's tests be the match of --tests", self -> {
                if (!results.get().getAsFileTree().isEmpty()) {
                    ((Test) self).getFilter().setFailOnNoMatchingTests(false);
                }
            });
        });
    }

    private static Callable<Object> ifBound(IronjarExtension settings, Callable<Object> files) {
        return () -> settings.getBind().get().isEmpty() ? null : files.call();
    }

    private static CompileOptions javac(Project project, SourceSet sources) {
        return ((JavaCompile) project.getTasks().getByName(sources.getCompileJavaTaskName())).getOptions();
    }
}
