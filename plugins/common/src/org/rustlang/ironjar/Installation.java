package org.rustlang.ironjar;

import java.io.File;
import java.io.IOException;
import java.net.JarURLConnection;
import java.net.URL;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;

/** The commands of the plugin's own version: those that the user has, or else a build of the source that it carries. */
final class Installation {
    static final String VERSION = "0.1.0";

    private static final String SOURCE = "ironjar-source/";

    private final Path folder;

    private Installation(Path folder) {
        this.folder = folder;
    }

    static Installation findOrInstall(Consumer<String> log) throws IOException {
        for (Path folder : Machine.programFolders()) {
            Installation found = new Installation(folder);
            if (found.hasOwnVersion("cargo-jvm") && found.hasOwnVersion("jvm-bindgen")) {
                return found;
            }
        }
        Map<String, byte[]> source = carriedSource();
        Path root = Machine.ironjarHome().resolve("tools").resolve(VERSION + "-" + Digest.of(source).substring(0, 16));
        Files.createDirectories(root.getParent());
        // A file's lock is the whole JVM's, where each module may have its own copy of this class.
        synchronized (root.toString().intern()) {
            Path lockFile = Path.of(root + ".lock");
            try (FileChannel lock = FileChannel.open(lockFile, StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                if (!Files.exists(root)) {
                    install(source, root, log);
                }
            }
        }
        return new Installation(root.resolve("bin"));
    }

    Path program(String name) {
        return Machine.program(folder, name);
    }

    /** The PATH for the commands, on which they find what the plugin has found or fetched. */
    static String searchPath() {
        return Machine.joined(Machine.programFolders()) + File.pathSeparator + Rust.rustupFolder();
    }

    private boolean hasOwnVersion(String name) throws IOException {
        return Tool.answer(program(name), "--version").equals(Optional.of(name + " " + VERSION));
    }

    private static void install(Map<String, byte[]> source, Path root, Consumer<String> log) throws IOException {
        log.accept("Building Ironjar " + VERSION + " in " + root + ", which takes some minutes, once");
        Path scratch = Path.of(root + ".partial");
        Folders.remove(scratch);
        try {
            Folders.write(scratch.resolve("source"), source);
            Path cargo = Rust.findOrFetchCargo(log);
            Map<String, String> variables = Map.of(
                    "RUSTC", Machine.program(cargo.getParent(), "rustc").toString(),
                    "CARGO_TARGET_DIR", scratch.resolve("target").toString(),
                    "CARGO_INCREMENTAL", "0",
                    "JAVA_HOME", System.getProperty("java.home"));
            Path staged = scratch.resolve("root");
            new Tool(scratch.resolve("source"), variables, log)
                    .run(List.of(cargo.toString(), "install", "--locked", "--path=.", "--root=" + staged));
            Files.move(staged, root);
        } finally {
            Folders.remove(scratch);
        }
    }

    private static Map<String, byte[]> carriedSource() throws IOException {
        URL manifest = Installation.class.getResource("/" + SOURCE + "Cargo.toml");
        if (manifest == null || !manifest.getProtocol().equals("jar")) {
            throw new IOException("Ironjar " + VERSION
                    + " is not installed, and this build of the plugin lacks its source");
        }
        JarURLConnection connection = (JarURLConnection) manifest.openConnection();
        connection.setUseCaches(false);
        Map<String, byte[]> files = new TreeMap<>();
        try (JarFile jar = connection.getJarFile()) {
            for (JarEntry entry : Collections.list(jar.entries())) {
                if (entry.getName().startsWith(SOURCE) && !entry.isDirectory()) {
                    files.put(entry.getName().substring(SOURCE.length()), jar.getInputStream(entry).readAllBytes());
                }
            }
        }
        return files;
    }
}
