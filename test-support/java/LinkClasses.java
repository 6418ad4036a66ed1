import java.io.File;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.Collections;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Puts every class of a JAR through the JVM's verifier, and runs none of its code. */
public final class LinkClasses {
    private static final String SUFFIX = ".class";

    private LinkClasses() {}

    public static void main(String[] arguments) throws IOException {
        File file = new File(arguments[0]);
        boolean allLinked = true;
        try (ZipFile jar = new ZipFile(file);
                URLClassLoader loader = new URLClassLoader(new URL[] {file.toURI().toURL()})) {
            for (ZipEntry entry : Collections.list(jar.entries())) {
                String path = entry.getName();
                if (path.endsWith(SUFFIX)) {
                    allLinked &= link(path.substring(0, path.length() - SUFFIX.length()).replace('/', '.'), loader);
                }
            }
        }
        System.exit(allLinked ? 0 : 1);
    }

    private static boolean link(String name, ClassLoader loader) {
        try {
            // Reflection links a class, and so verifies it, without initialising it.
            Class.forName(name, false, loader).getDeclaredMethods();
            return true;
        } catch (ClassNotFoundException | LinkageError refusal) {
            System.err.println(name + ": " + refusal);
            return false;
        }
    }
}
