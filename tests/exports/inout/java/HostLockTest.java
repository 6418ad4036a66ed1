import inout.Inout;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.nio.file.StandardOpenOption;

/** Rust's locks beside those of the Java around it. */
public final class HostLockTest {
    /** Run as another process, it exits with 0 if it can lock the file. */
    public static final class Rival {
        public static void main(String[] arguments) throws IOException {
            System.exit(FileChannel.open(Paths.get(arguments[0]), StandardOpenOption.WRITE).tryLock() != null ? 0 : 1);
        }
    }

    private static boolean isFree(Path file) {
        String java = System.getProperty("java.home") + File.separator + "bin" + File.separator + "java";
        try {
            return new ProcessBuilder(java, "-cp", System.getProperty("java.class.path"), Rival.class.getName(), file.toString())
                    .start().waitFor() == 0;
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        } catch (InterruptedException interrupt) {
            throw new AssertionError(interrupt);
        }
    }

    public static void aRefusedLockLeavesJavasInPlace() throws Exception {
        Path file = Files.createTempFile("lock", "");
        try (FileChannel channel = FileChannel.open(file, StandardOpenOption.WRITE); FileLock lock = channel.lock()) {
            Check.that(!Inout.canLock(file.toString()));
            Check.equal("", Inout.read(file.toString()));
            Check.that(lock.isValid() && !isFree(file));
        }
        Check.that(Inout.canLock(file.toString()) && isFree(file));
    }

    public static void aDroppedLoaderGivesBackItsFiles() throws Exception {
        Path file = Files.createTempFile("lock", "");
        lockInOwnLoader(file);
        Check.eventually(() -> isFree(file));
    }

    private static void lockInOwnLoader(Path file) throws Exception {
        URL[] jar = {Inout.class.getProtectionDomain().getCodeSource().getLocation()};
        try (URLClassLoader loader = new URLClassLoader(jar, ClassLoader.getSystemClassLoader().getParent())) {
            loader.loadClass("inout.Inout").getMethod("lockForEver", String.class).invoke(null, file.toString());
            Check.that(!isFree(file));
        }
    }
}
