package ironjar.rt.memory;

/**
 * Frees malloc's blocks when the class loader is collected. It takes a finalizer: a Cleaner holds
 * its action, and through the action's class the very loader that it waits for.
 */
final class Reclaimer {
    /** Reachable for exactly as long as the loader is. */
    private static Reclaimer sentinel;

    private final boolean isLastRound;

    private Reclaimer(boolean isLastRound) {
        this.isLastRound = isLastRound;
    }

    static void watchLoader() {
        sentinel = new Reclaimer(false);
    }

    /** The first round only waits, as other finalizers of the same collection may still call Rust. */
    @Override
    protected void finalize() {
        if (isLastRound) {
            Regions.giveAll();
        } else {
            sentinel = new Reclaimer(true);
        }
    }
}
