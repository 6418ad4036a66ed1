package org.rustlang.ironjar;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Where things are on this machine. */
final class Machine {
    static final boolean IS_WINDOWS = File.separatorChar == '\\';
    static final boolean IS_MAC = System.getProperty("os.name").startsWith("Mac");

    private Machine() {}

    /** The one that {@code cargo jvm} uses. */
    static Path ironjarHome() {
        Path caches = IS_WINDOWS
                ? variable("LOCALAPPDATA").orElse(userHome().resolve("AppData/Local"))
                : IS_MAC ? userHome().resolve("Library/Caches")
                : variable("XDG_CACHE_HOME").orElse(userHome().resolve(".cache"));
        return variable("IRONJAR_HOME").orElse(caches.resolve("ironjar")).toAbsolutePath();
    }

    /** The PATH, and then Cargo's own folder, which an IDE or a build server often lacks. */
    static List<Path> programFolders() {
        List<Path> folders = new ArrayList<>();
        for (String entry : Objects.toString(System.getenv("PATH"), "").split(File.pathSeparator)) {
            try {
                if (!entry.isEmpty()) {
                    folders.add(Path.of(entry).toAbsolutePath());
                }
            } catch (InvalidPathException notAName) {
                // Many a PATH has such an entry.
            }
        }
        folders.add(variable("CARGO_HOME").orElse(userHome().resolve(".cargo")).resolve("bin"));
        return folders;
    }

    static Optional<Path> findProgram(String name) {
        return programFolders().stream().map(it -> program(it, name)).filter(Files::isRegularFile).findFirst();
    }

    static Path program(Path folder, String name) {
        return folder.resolve(IS_WINDOWS ? name + ".exe" : name);
    }

    static String joined(List<Path> paths) {
        return paths.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
    }

    /** Rust's name for this kind of machine. */
    static String host() {
        String architecture = System.getProperty("os.arch").replace("amd64", "x86_64");
        return architecture + (IS_WINDOWS ? "-pc-windows-msvc" : IS_MAC ? "-apple-darwin" : "-unknown-linux-gnu");
    }

    private static Path userHome() {
        return variable(IS_WINDOWS ? "USERPROFILE" : "HOME").orElse(Path.of(System.getProperty("user.home")));
    }

    private static Optional<Path> variable(String name) {
        return Optional.ofNullable(System.getenv(name)).filter(it -> !it.isEmpty()).map(Path::of);
    }
}
