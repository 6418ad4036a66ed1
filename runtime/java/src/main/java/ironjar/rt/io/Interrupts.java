package ironjar.rt.io;

/** Rust knows no interrupts. A call to the system outlasts one, and leaves it set for Java. */
public final class Interrupts {
    private Interrupts() {}

    /** Takes the flag away, until {@link #restore}. */
    public static boolean hide() {
        return Thread.interrupted();
    }

    public static void restore(boolean wasInterrupted) {
        if (wasInterrupted) {
            Thread.currentThread().interrupt();
        }
    }

    /** As {@link Object#wait(long)}. Gives whether it met an interrupt, which is then hidden. */
    static boolean waitOn(Object monitor, long millis) {
        try {
            monitor.wait(millis);
            return false;
        } catch (InterruptedException | OutOfMemoryError interruptOrNoRoomToTellOfIt) {
            return true;
        }
    }
}
