package org.rustlang.ironjar;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.URLConnection;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** A Rust that can build Ironjar. One that is fetched goes where {@code cargo jvm} then finds it too. */
final class Rust {
    private static final int OLDEST_MINOR = 95;
    private static final String FETCHED = "1.96";
    private static final int TIMEOUT_MILLIS = 60_000;

    private Rust() {}

    static Path findOrFetchCargo(Consumer<String> log) throws IOException {
        for (Path folder : Machine.programFolders()) {
            Optional<String> version = Tool.answer(Machine.program(folder, "rustc"), "--version");
            Optional<String> minor =
                    version.filter(it -> it.matches("rustc 1\\.\\d+\\..*")).map(it -> it.split("\\.")[1]);
            if (minor.filter(it -> Integer.parseInt(it) >= OLDEST_MINOR).isPresent()) {
                return Machine.program(folder, "cargo");
            }
        }
        Path toolchain = Machine.ironjarHome().resolve("toolchains").resolve(FETCHED);
        if (!Files.exists(toolchain)) {
            fetch(toolchain, log);
        }
        try (Stream<Path> folders = Files.walk(toolchain, 3)) {
            return folders.filter(it -> it.endsWith("bin"))
                    .map(it -> Machine.program(it, "cargo"))
                    .filter(Files::isRegularFile)
                    .findFirst()
                    .orElseThrow(() -> new IOException(toolchain + " has no Cargo"));
        }
    }

    static Path rustupFolder() {
        return Machine.ironjarHome().resolve("rustup");
    }

    private static void fetch(Path toolchain, Consumer<String> log) throws IOException {
        Path scratch = Files.createTempDirectory(Files.createDirectories(Machine.ironjarHome()), "rust");
        Path staged = scratch.resolve("toolchain");
        Optional<Path> rustup = Machine.findProgram("rustup");
        Optional<Path> conda =
                Stream.of("micromamba", "mamba", "conda").flatMap(it -> Machine.findProgram(it).stream()).findFirst();
        try {
            Tool tool = new Tool(scratch, Map.of("RUSTUP_HOME", staged.toString()), log);
            log.accept("Fetching Rust " + FETCHED + " into " + toolchain);
            if (rustup.isEmpty() && conda.isPresent()) {
                tool.run(List.of(
                        conda.get().toString(), "create", "-y", "--override-channels", "-c", "conda-forge", "--no-deps",
                        "rust=" + FETCHED, "rust-std-" + Machine.host() + "=" + FETCHED, "rust-src=" + FETCHED,
                        "-p", staged.toString()));
            } else {
                tool.run(List.of(
                        (rustup.isPresent() ? rustup.get() : downloadedRustup()).toString(), "toolchain", "install",
                        FETCHED, "--no-self-update", "--profile=minimal", "--component=rust-src"));
            }
            Files.createDirectories(toolchain.getParent());
            if (!Files.exists(toolchain)) {
                Files.move(staged, toolchain);
            }
        } finally {
            Folders.remove(scratch);
        }
    }

    /** Its installer is rustup itself, under another name. The variable is rustup's own, for mirrors. */
    private static Path downloadedRustup() throws IOException {
        Path rustup = Machine.program(Files.createDirectories(rustupFolder()), "rustup");
        if (!Files.exists(rustup)) {
            String root = System.getenv().getOrDefault("RUSTUP_UPDATE_ROOT", "https://static.rust-lang.org/rustup");
            String url = root + "/dist/" + Machine.host() + "/rustup-init" + (Machine.IS_WINDOWS ? ".exe" : "");
            byte[] program = download(url);
            if (!new String(download(url + ".sha256"), StandardCharsets.UTF_8).startsWith(Digest.of(program))) {
                throw new IOException(url + " does not have its checksum");
            }
            Path staged = Files.write(Files.createTempFile(rustupFolder(), "rustup", null), program);
            staged.toFile().setExecutable(true);
            Files.move(staged, rustup, StandardCopyOption.ATOMIC_MOVE);
        }
        return rustup;
    }

    private static byte[] download(String url) throws IOException {
        URLConnection connection = URI.create(url).toURL().openConnection();
        connection.setConnectTimeout(TIMEOUT_MILLIS);
        connection.setReadTimeout(TIMEOUT_MILLIS);
        try (InputStream content = connection.getInputStream()) {
            return content.readAllBytes();
        } catch (IOException failure) {
            throw new IOException("this machine has no Rust, and cannot fetch " + url + ": " + failure, failure);
        }
    }
}
