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
        System.exit(main.exitCode);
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
