package ironjar.rt;

/** The Main-Class of a program. Rust runs on a thread of its own, as the first one's stack is small. */
public final class Main implements Runnable {
    private int exitCode;

    private Main() {}

    /**
     * Runs Rust's main, and ends the JVM with its exit code.
     *
     * @param arguments the command line
     * @throws InterruptedException if the calling thread is interrupted while Rust runs
     */
    public static void main(String[] arguments) throws InterruptedException {
        Launcher.startProgram(arguments);
        Boot.start();
        Main main = new Main();
        Thread thread = new Thread(null, main, "main", Stack.jvmStackBytes(StackPool.STACK_BYTES));
        thread.start();
        thread.join();
        // From JDK 21 on, System.exit starts the logging framework, so it is worth avoiding.
        if (main.exitCode != 0 || wouldLinger()) {
            System.exit(main.exitCode);
        }
    }

    /** Whether another thread may keep the JVM alive. */
    private static boolean wouldLinger() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) {
            root = root.getParent();
        }
        Thread[] threads = new Thread[32];
        int count = root.enumerate(threads);
        for (int i = 0; i < count; i++) {
            if (!threads[i].isDaemon() && threads[i] != Thread.currentThread()) {
                return true;
            }
        }
        return count == threads.length;
    }

    @Override
    public void run() {
        // In case even the borrow fails.
        exitCode = 1;
        Stack stack = StackPool.borrowSpare(Thread.currentThread());
        try {
            exitCode = Program.main(0, 0, stack.top);
            Program.threadExit(stack.top);
        } catch (Throwable thrown) {
            Faults.threadFailed(stack.fail(thrown), thrown instanceof Unwind);
        }
    }
}
