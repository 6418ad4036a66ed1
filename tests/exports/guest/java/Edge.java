/** Makes Java's own stack or heap run out. */
final class Edge {
    private static volatile Object[] kept;

    private Edge() {}

    /** Tries the action in each frame on the way back from an overflow, and gives how often it failed. */
    static int ofTheStack(Runnable action) {
        int[] failures = {0};
        tryUpwards(action, failures);
        return failures[0];
    }

    private static boolean tryUpwards(Runnable action, int[] failures) {
        try {
            if (tryUpwards(action, failures)) {
                return true;
            }
        } catch (StackOverflowError deepest) {
            // Start here.
        }
        try {
            action.run();
            return true;
        } catch (StackOverflowError tooDeep) {
            failures[0]++;
            return false;
        }
    }

    /** Throws OutOfMemoryError, and leaves the heap full until {@link #freeHeap}. */
    static void fillHeap() {
        for (int size = 1 << 16; ; size /= 16) {
            try {
                while (true) {
                    kept = new Object[] {kept, new byte[size]};
                }
            } catch (OutOfMemoryError full) {
                if (size <= 16) {
                    throw full;
                }
            }
        }
    }

    static void freeHeap() {
        kept = null;
    }
}
