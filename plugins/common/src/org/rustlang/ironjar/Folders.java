package org.rustlang.ironjar;

import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Listing, emptying and filling folders. */
final class Folders {
    private static final String RUNTIME = "org/rustlang/runtime/";

    private Folders() {}

    /** A file, or those in a folder, in order. Cargo's outputs and version control are left out. */
    static List<Path> files(Path root) throws IOException {
        if (Files.isRegularFile(root)) {
            return List.of(root);
        }
        List<Path> files = new ArrayList<>();
        if (Files.isDirectory(root) && !root.endsWith(".git") && !Files.exists(root.resolve("CACHEDIR.TAG"))) {
            try (Stream<Path> entries = Files.list(root)) {
                for (Path entry : entries.sorted().collect(Collectors.toList())) {
                    files.addAll(files(entry));
                }
            }
        }
        return files;
    }

    static void empty(Path folder) throws IOException {
        for (Path file : files(Files.createDirectories(folder))) {
            Files.delete(file);
        }
    }

    static boolean hasRuntime(List<Path> classPath) throws IOException {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(urls, null)) {
            return loader.findResource(RUNTIME + "RustPanic.class") != null;
        }
    }

    /** The module has a manifest and a POM of its own. */
    static void unpack(Path jar, Path folder, boolean withRuntime) throws IOException {
        empty(folder);
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                Path file = folder.resolve(name).normalize();
                boolean describesJar = name.equals("META-INF/MANIFEST.MF") || name.startsWith("META-INF/maven/");
                boolean isWanted = withRuntime || !name.startsWith(RUNTIME);
                if (isWanted && !entry.isDirectory() && !describesJar && file.startsWith(folder.normalize())) {
                    Files.createDirectories(file.getParent());
                    try (InputStream content = zip.getInputStream(entry)) {
                        Files.copy(content, file);
                    }
                }
            }
        }
    }
}
