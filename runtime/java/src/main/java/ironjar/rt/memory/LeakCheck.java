package ironjar.rt.memory;

import ironjar.rt.boot.Resources;
import ironjar.rt.boot.Settings;
import ironjar.rt.objects.Housekeeper;
import ironjar.rt.stack.Handles;
import ironjar.rt.stack.Stack;
import ironjar.rt.threads.ThreadLocals;

/** Prints what Rust still holds when the JVM exits. Its shutdown hook keeps the class loader alive. */
final class LeakCheck implements Runnable {
    private LeakCheck() {}

    static void runAtExit() {
        long stackBytes = Stack.jvmStackBytes(Settings.stackBytes());
        try {
            Runtime.getRuntime().addShutdownHook(new Thread(null, new LeakCheck(), "rust-leakcheck", stackBytes));
        } catch (IllegalStateException isExiting) {
            System.err.println(heading() + "not checked, as it was first used while the JVM was exiting");
        }
    }

    @Override
    public void run() {
        // Ended threads, usually with main among them, may hold objects in their thread-locals.
        ThreadLocals.reap();
        Housekeeper housekeeper = Stack.housekeeper;
        long objects = housekeeper == null ? 0 : housekeeper.collectAll();
        // Drops on this thread may have used thread-locals too.
        ThreadLocals.destroyCurrent();
        ThreadLocals.reap();
        System.err.println(heading() + Pages.LIVE_BYTES.get() + " bytes, " + objects + " objects, "
                + Handles.countGlobal() + " handles");
    }

    /** It names the JAR's package, which is two above this one. */
    private static String heading() {
        return "ironjar leakcheck " + Resources.PACKAGE.replaceFirst("(/[^/]+){1,2}/$", "").replace('/', '.') + ": ";
    }
}
