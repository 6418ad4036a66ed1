package org.rustlang.ironjar;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Listing, emptying and filling folders. */
final class Folders {
    private static final String RUNTIME = "org/rustlang/runtime/";

    private Folders() {}

    /** The files in a folder and below it. */
    static List<Path> files(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            return List.of();
        }
        try (Stream<Path> entries = Files.walk(folder.resolve("."))) {
            return entries.filter(Files::isRegularFile).map(Path::normalize).collect(Collectors.toList());
        }
    }

    /** Also deletes the folders below {@code root} that this leaves empty. */
    static void delete(List<Path> files, Path root) throws IOException {
        for (Path file : files) {
            Path next = file.normalize();
            try {
                while (!next.equals(root.normalize()) && Files.deleteIfExists(next)) {
                    next = next.getParent();
                }
            } catch (DirectoryNotEmptyException e) {
                // Other files need it.
            }
        }
    }

    static void remove(Path folder) throws IOException {
        if (Files.exists(folder, LinkOption.NOFOLLOW_LINKS)) {
            try (Stream<Path> entries = Files.walk(folder)) {
                for (Path entry : entries.sorted(Comparator.reverseOrder()).collect(Collectors.toList())) {
                    Files.delete(entry);
                }
            }
        }
    }

    static List<Path> existing(List<Path> paths) {
        return paths.stream().filter(Files::exists).collect(Collectors.toList());
    }

    /** Its files, by their names in a JAR. */
    static Map<String, byte[]> read(Path folder) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        for (Path file : files(folder)) {
            entries.put(folder.normalize().relativize(file).toString().replace(File.separatorChar, '/'),
                    Files.readAllBytes(file));
        }
        return entries;
    }

    static void write(Path folder, Map<String, byte[]> entries) throws IOException {
        for (Map.Entry<String, byte[]> entry : entries.entrySet()) {
            Path file = folder.resolve(entry.getKey());
            Files.createDirectories(file.getParent());
            Files.write(file, entry.getValue());
        }
    }

    /** Makes these the only files in the folder, and gives whether that took a change. */
    static boolean mirror(Path folder, Map<String, byte[]> entries) throws IOException {
        Map<String, byte[]> present = read(Files.createDirectories(folder));
        if (present.size() == entries.size()
                && entries.entrySet().stream().allMatch(it -> Arrays.equals(present.get(it.getKey()), it.getValue()))) {
            return false;
        }
        delete(files(folder), folder);
        write(folder, entries);
        return true;
    }

    static boolean hasRuntime(List<Path> classPath) throws IOException {
        return hasResource(classPath, RUNTIME + "RustPanic.class");
    }

    static boolean hasResource(List<Path> classPath, String name) throws IOException {
        URL[] urls = new URL[classPath.size()];
        for (int i = 0; i < urls.length; i++) {
            urls[i] = classPath.get(i).toUri().toURL();
        }
        try (URLClassLoader loader = new URLClassLoader(urls, null)) {
            return loader.findResource(name) != null;
        }
    }

    /** The files of a JAR, by name. The module has a manifest and a POM of its own. */
    static Map<String, byte[]> entries(Path jar, boolean withRuntime) throws IOException {
        Map<String, byte[]> entries = new TreeMap<>();
        try (ZipFile zip = new ZipFile(jar.toFile())) {
            for (ZipEntry entry : Collections.list(zip.entries())) {
                String name = entry.getName();
                boolean describesJar = name.equals("META-INF/MANIFEST.MF") || name.startsWith("META-INF/maven/");
                boolean isWanted = withRuntime || !name.startsWith(RUNTIME);
                boolean staysInside = jar.resolve(name).normalize().startsWith(jar.normalize());
                if (isWanted && !entry.isDirectory() && !describesJar && staysInside) {
                    try (InputStream content = zip.getInputStream(entry)) {
                        entries.put(name, content.readAllBytes());
                    }
                }
            }
        }
        return entries;
    }
}
