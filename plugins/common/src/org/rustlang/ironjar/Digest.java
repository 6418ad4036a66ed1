package org.rustlang.ironjar;

import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** SHA-256 in hexadecimal, to tell whether something has changed. */
final class Digest {
    /** Each build of the Rust has a new one. */
    private static final Pattern PRIVATE_PACKAGE = Pattern.compile("ironjar[/.]r[0-9a-f]{12}");

    private Digest() {}

    static String of(byte[] bytes) {
        try {
            return String.format("%064x", new BigInteger(1, MessageDigest.getInstance("SHA-256").digest(bytes)));
        } catch (NoSuchAlgorithmException e) {
            throw new AssertionError("every JDK has it", e);
        }
    }

    static String of(String text) {
        return of(text.getBytes(StandardCharsets.UTF_8));
    }

    static String of(Map<String, byte[]> files) {
        StringBuilder all = new StringBuilder();
        files.forEach((name, content) -> all.append(name).append('\0').append(of(content)));
        return of(all.toString());
    }

    /** A folder goes by what code can be compiled against, and a JAR by its size and time. */
    static String ofInputs(List<Path> paths) throws IOException {
        StringBuilder all = new StringBuilder();
        for (Path path : paths) {
            all.append(path).append('\0');
            if (Files.isRegularFile(path)) {
                all.append(Files.size(path)).append(Files.getLastModifiedTime(path));
            } else {
                all.append(ofApi(Folders.read(path)));
            }
        }
        return of(all.toString());
    }

    /** It stays the same when only the bodies of Rust's functions change. */
    static String ofApi(Map<String, byte[]> files) {
        Map<String, byte[]> visible = new TreeMap<>();
        files.forEach((name, content) -> {
            if (!PRIVATE_PACKAGE.matcher(name).find()) {
                String text = PRIVATE_PACKAGE.matcher(new String(content, StandardCharsets.ISO_8859_1)).replaceAll("");
                visible.put(name, text.getBytes(StandardCharsets.ISO_8859_1));
            }
        });
        return of(visible);
    }
}
