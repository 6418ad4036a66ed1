package org.rustlang.ironjar;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import org.apache.maven.plugin.AbstractMojo;
import org.apache.maven.plugin.MojoFailureException;
import org.apache.maven.plugins.annotations.LifecyclePhase;
import org.apache.maven.plugins.annotations.Mojo;
import org.apache.maven.plugins.annotations.Parameter;
import org.apache.maven.project.MavenProject;

/** Gives an application's JAR the manifest entry with which Rust runs fastest. */
@Mojo(name = "application", defaultPhase = LifecyclePhase.PACKAGE, threadSafe = true)
public final class ApplicationMojo extends AbstractMojo {
    @Parameter(defaultValue = "${project}", readonly = true)
    private MavenProject project;

    @Override
    public void execute() throws MojoFailureException {
        File jar = project.getArtifact().getFile();
        if (jar == null || !jar.isFile()) {
            throw new MojoFailureException("the goal `application` needs a module that has built its JAR");
        }
        // This file system replaces the JAR in one step, as it closes.
        try (FileSystem files = FileSystems.newFileSystem(jar.toPath(), (ClassLoader) null)) {
            addEntry(files.getPath(JarFile.MANIFEST_NAME));
        } catch (IOException e) {
            throw new MojoFailureException("cannot change the manifest of " + jar + ": " + e, e);
        }
    }

    private static void addEntry(Path file) throws IOException {
        Manifest manifest;
        try (InputStream in = Files.newInputStream(file)) {
            manifest = new Manifest(in);
        }
        Attributes headers = manifest.getMainAttributes();
        headers.putValue(FastMemory.HEADER, FastMemory.addedTo(headers.getValue(FastMemory.HEADER)));
        // A reproducible build has fixed it.
        FileTime time = Files.getLastModifiedTime(file);
        try (OutputStream out = Files.newOutputStream(file)) {
            manifest.write(out);
        }
        Files.setLastModifiedTime(file, time);
    }
}
