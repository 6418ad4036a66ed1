package org.rustlang.ironjar;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.maven.artifact.DependencyResolutionRequiredException;
import org.apache.maven.model.ConfigurationContainer;
import org.apache.maven.model.Plugin;
import org.apache.maven.project.MavenProject;
import org.codehaus.plexus.util.xml.Xpp3Dom;
import org.eclipse.aether.RepositorySystem;
import org.eclipse.aether.RepositorySystemSession;
import org.eclipse.aether.artifact.DefaultArtifact;
import org.eclipse.aether.collection.CollectRequest;
import org.eclipse.aether.graph.Dependency;
import org.eclipse.aether.resolution.DependencyRequest;
import org.eclipse.aether.resolution.DependencyResolutionException;

/** Reads the module from its POM. */
final class MavenModule implements JvmModule {
    private static final String JAVAC = "org.apache.maven.plugins:maven-compiler-plugin";
    private static final String KOTLINC = Stubs.KOTLIN_GROUP + ":kotlin-maven-plugin";

    private final MavenProject project;
    private final List<String> bind;
    private final RepositorySystem repositories;
    private final RepositorySystemSession session;

    MavenModule(MavenProject project, List<String> bind, RepositorySystem repositories,
            RepositorySystemSession session) {
        this.project = project;
        this.bind = bind;
        this.repositories = repositories;
        this.session = session;
    }

    @Override
    public List<String> bind() {
        return bind;
    }

    /** Without the folder that javac's processors write to, which the compiler plugin adds for later goals. */
    @Override
    public List<Path> sourceRoots() {
        List<String> roots = new ArrayList<>(project.getCompileSourceRoots());
        if (project.getPlugin(KOTLINC) != null) {
            roots.add("src/main/kotlin");
            items(KOTLINC, "sourceDirs").forEach(folder -> roots.add(folder.getValue()));
        }
        Path build = Path.of(project.getBuild().getDirectory());
        return roots.stream()
                .map(root -> project.getBasedir().toPath().resolve(root).normalize())
                .filter(root -> !root.equals(build.resolve("generated-sources/annotations")))
                .filter(root -> !root.startsWith(build.resolve("ironjar")))
                .distinct()
                .collect(Collectors.toList());
    }

    @Override
    public String encoding() {
        return project.getProperties().getProperty("project.build.sourceEncoding", Charset.defaultCharset().name());
    }

    @Override
    public List<Path> libraries() throws IOException {
        try {
            List<Path> classPath = RustMojo.paths(project.getCompileClasspathElements());
            classPath.remove(Path.of(project.getBuild().getOutputDirectory()));
            return classPath;
        } catch (DependencyResolutionRequiredException e) {
            throw new IOException(e);
        }
    }

    @Override
    public List<Path> processorPath() throws IOException {
        if (settings(JAVAC, "proc").anyMatch(it -> "none".equals(it.getValue()))) {
            return List.of();
        }
        List<String> listed =
                items(JAVAC, "annotationProcessorPaths").map(this::coordinates).collect(Collectors.toList());
        return listed.isEmpty() ? libraries() : resolve(listed);
    }

    @Override
    public List<String> compilerArguments() {
        return items(JAVAC, "compilerArgs").map(it -> String.valueOf(it.getValue())).collect(Collectors.toList());
    }

    @Override
    public List<Path> kotlinCompiler() throws IOException {
        Plugin kotlin = project.getPlugin(KOTLINC);
        if (kotlin == null) {
            return List.of();
        }
        Stream<String> artifacts = Stubs.KOTLIN_ARTIFACTS.stream();
        return resolve(artifacts.map(it -> Stubs.KOTLIN_GROUP + ":" + it + ":" + kotlin.getVersion())
                .collect(Collectors.toList()));
    }

    /** A processor may leave its version to the dependency management. */
    private String coordinates(Xpp3Dom path) {
        String name = path.getChild("groupId").getValue() + ":" + path.getChild("artifactId").getValue();
        Xpp3Dom version = path.getChild("version");
        boolean isManaged = version == null && project.getManagedVersionMap().containsKey(name + ":jar");
        return name + ":" + (isManaged ? project.getManagedVersionMap().get(name + ":jar").getVersion()
                : version == null ? "" : version.getValue());
    }

    private Stream<Xpp3Dom> items(String plugin, String list) {
        return settings(plugin, list).flatMap(it -> Stream.of(it.getChildren()));
    }

    /** Those of the plugin, and of its executions for the main sources. */
    private Stream<Xpp3Dom> settings(String key, String name) {
        return Stream.ofNullable(project.getPlugin(key))
                .flatMap(plugin -> Stream.<ConfigurationContainer>concat(
                        Stream.of(plugin),
                        plugin.getExecutions().stream().filter(it -> it.getGoals().contains("compile"))))
                .flatMap(owner -> Stream.ofNullable((Xpp3Dom) owner.getConfiguration()))
                .flatMap(configuration -> Stream.ofNullable(configuration.getChild(name)));
    }

    private List<Path> resolve(List<String> artifacts) throws IOException {
        CollectRequest wanted = new CollectRequest().setRepositories(project.getRemoteProjectRepositories());
        artifacts.forEach(it -> wanted.addDependency(new Dependency(new DefaultArtifact(it), "runtime")));
        try {
            return repositories.resolveDependencies(session, new DependencyRequest(wanted, null)).getArtifactResults()
                    .stream()
                    .map(it -> it.getArtifact().getFile().toPath())
                    .collect(Collectors.toList());
        } catch (DependencyResolutionException e) {
            throw new IOException(e.getMessage(), e);
        }
    }
}
