package ironjar.rt.boot;

import ironjar.rt.memory.Access;
import ironjar.rt.memory.Blocks;
import ironjar.rt.threads.Threads;
import java.io.IOException;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.nio.charset.StandardCharsets;

/**
 * Loads and links a library's classes in the background. The JVM would do that at their first use, which takes
 * some of Java's heap. If another request had filled that, the error would strike where Rust cannot unwind.
 */
final class Preloader implements Runnable {
    /** A class that reads or writes memory has this method. It does so once in each way, at the address given. */
    private static final String LINK = "$link";

    /** The most that such a method touches. */
    private static final int SCRATCH_BYTES = 256;

    /** The JDK makes a class for a method handle at its 128th call. */
    private static final int CALLS_TO_SETTLE = 130;

    /** The pause between tries doubles so many times, from a millisecond. */
    private static final int LONGEST_PAUSE = 10;

    private static boolean isStarted;

    private final String[] names;

    private Preloader(String[] names) {
        this.names = names;
    }

    static synchronized void start() {
        if (isStarted) {
            return;
        }
        isStarted = true;
        try {
            String list = new String(Resources.read("preload.txt"), StandardCharsets.UTF_8);
            Thread thread = new Thread(new Preloader(list.split("\n")), "rust-preload");
            thread.setDaemon(true);
            thread.start();
        } catch (IOException | OutOfMemoryError | SecurityException refused) {
            // Each class is still loaded when it is needed.
        }
    }

    @Override
    public void run() {
        long scratch = 0;
        try {
            scratch = Access.MAPPED ? Blocks.allocate(SCRATCH_BYTES) : 0;
            for (String name : names) {
                for (int attempt = 0; !tryToLoad(name, scratch, attempt); ) {
                    attempt++;
                }
            }
        } catch (OutOfMemoryError stillFull) {
            // As above.
        } finally {
            if (scratch != 0) {
                Blocks.free(scratch);
            }
        }
    }

    /** A name with no dot is in this package. */
    private static boolean tryToLoad(String name, long scratch, int attempt) {
        try {
            boolean isOwn = name.indexOf('.') < 0;
            String whole = isOwn ? Resources.PACKAGE.replace('/', '.').concat(name) : name;
            Class<?> type = Class.forName(whole, false, Preloader.class.getClassLoader());
            if (isOwn) {
                // This links it, and runs no initialiser.
                type.getDeclaredConstructors();
            }
            if (isOwn && scratch != 0) {
                MethodHandle link =
                        MethodHandles.lookup().findStatic(type, LINK, MethodType.methodType(void.class, long.class));
                // The runtime's own classes use every handle.
                for (int calls = Character.isUpperCase(name.charAt(0)) ? CALLS_TO_SETTLE : 1; calls > 0; calls--) {
                    link.invokeExact(scratch);
                }
            }
        } catch (OutOfMemoryError noHeap) {
            // The reserve is for calls that must unwind, and whoever is filling the heap would take it.
            Threads.sleep(1_000_000L << Math.min(attempt, LONGEST_PAUSE));
            return false;
        } catch (Throwable missing) {
            // It has no such method, or is for another JDK, or the host has closed the loader.
        }
        return true;
    }
}
