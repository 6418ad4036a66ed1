package org.rustlang.ironjar;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;

/** What the last good build saw. Its file has a checksum, and then the folders of the Rust packages. */
final class Stamp {
    private final Path file;
    private final String settings;
    private final List<Path> inputs;

    Stamp(Path file, String settings, List<Path> inputs) {
        this.file = file;
        this.settings = settings + System.getenv("RUSTFLAGS") + System.getenv("RUSTUP_TOOLCHAIN");
        this.inputs = inputs;
    }

    boolean isFresh() throws IOException {
        List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
        List<Path> packages = lines.stream().skip(1).map(Path::of).collect(Collectors.toList());
        return !lines.isEmpty() && lines.get(0).equals(checksum(packages));
    }

    void forget() throws IOException {
        Files.deleteIfExists(file);
    }

    void save(List<Path> packages) throws IOException {
        List<String> lines = new ArrayList<>(List.of(checksum(packages)));
        packages.forEach(folder -> lines.add(folder.toString()));
        Files.write(file, lines);
    }

    private String checksum(List<Path> packages) throws IOException {
        StringBuilder seen = new StringBuilder(settings);
        for (List<Path> roots : List.of(inputs, packages)) {
            for (Path root : roots) {
                for (Path path : Folders.files(root)) {
                    if (!path.startsWith(file.getParent())) {
                        seen.append(path).append(Files.size(path)).append(Files.getLastModifiedTime(path));
                    }
                }
            }
        }
        return UUID.nameUUIDFromBytes(seen.toString().getBytes(StandardCharsets.UTF_8)).toString();
    }
}
