package ironjar.rt;

/** Rust knows no interrupts. A call to the system outlasts one, and leaves it set for Java. */
final class Interrupts {
    interface Wait {
        void run() throws InterruptedException;
    }

    private Interrupts() {}

    /** A channel would close itself on meeting the flag. */
    static boolean hide() {
        return Thread.interrupted();
    }

    static void restore(boolean wasInterrupted) {
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** Repeats the wait until it ends by itself. */
    static void outlast(Wait wait) {
        boolean wasInterrupted = false;
        while (true) {
            try {
                wait.run();
                break;
            } catch (InterruptedException interrupt) {
                wasInterrupted = true;
            }
        }
        restore(wasInterrupted);
    }
}
