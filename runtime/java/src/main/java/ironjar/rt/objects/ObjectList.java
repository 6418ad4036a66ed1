package ironjar.rt.objects;

/**
 * A list of objects that are not freed yet. The JVM only reports a collected cell whose state is still
 * reachable, which it is from here.
 *
 * <p>A stack overflow can strike at any call, so links change only in methods that call nothing.
 */
class ObjectList {
    private CellState newest;

    /** Keeps the locks of two lists out of one cache line. */
    long pad0, pad1, pad2, pad3, pad4, pad5, pad6;

    final synchronized void add(CellState state) {
        state.older = newest;
        if (newest != null) {
            newest.newer = state;
        }
        newest = state;
    }

    /** Gives whether it was on the list. */
    final synchronized boolean remove(CellState state) {
        if (state.newer != null) {
            state.newer.older = state.older;
        } else if (newest == state) {
            newest = state.older;
        } else {
            return false;
        }
        if (state.older != null) {
            state.older.newer = state.newer;
        }
        state.older = null;
        state.newer = null;
        return true;
    }

    final synchronized CellState newest() {
        return newest;
    }
}
