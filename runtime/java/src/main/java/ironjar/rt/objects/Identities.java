package ironjar.rt.objects;

import java.lang.ref.WeakReference;
import java.util.concurrent.ConcurrentHashMap;

/** The Java object of each Rust object that is in an {@code Arc}. It is public for those, and not for users. */
public final class Identities {
    /** By the Rust object's address. An entry goes before its cell lets go of the {@code Arc}. */
    private static final ConcurrentHashMap<Long, Entry> KNOWN = new ConcurrentHashMap<>();

    private Identities() {}

    /**
     * Ends a constructor.
     *
     * @param cell the new object's cell
     * @param wrapper the new object
     */
    public static void claim(Object cell, Object wrapper) {
        if (cell instanceof Cell) {
            ((Cell) cell).wrapper = wrapper;
        }
    }

    /** Null if there is none that is open. */
    static Object find(long address) {
        Entry entry = KNOWN.get(address);
        return entry == null ? null : entry.wrapper();
    }

    /** Gives the wrapper, unless another thread was first with its own. For a constructor it is null. */
    static Object offer(long address, Object cell, Object wrapper) {
        claim(cell, wrapper);
        Entry entry = new Entry((Cell) cell);
        for (Entry old; (old = KNOWN.putIfAbsent(address, entry)) != null; ) {
            Object first = wrapper == null ? null : old.wrapper();
            if (first != null) {
                Api.close(cell);
                return first;
            }
            if (KNOWN.replace(address, old, entry)) {
                break;
            }
        }
        return wrapper;
    }

    static void forget(long address, long slot) {
        Long key = address;
        Entry entry = KNOWN.get(key);
        if (entry != null && entry.slot == slot) {
            KNOWN.remove(key, entry);
        }
    }

    static void refuse(boolean isShared) {
        throw Cell.refusal(
                isShared
                        ? "is shared through an Arc, so it cannot be changed or moved"
                        : "is in no Arc, as Rust lent it or gave it in a Box, so it cannot be shared");
    }

    private static final class Entry extends WeakReference<Cell> {
        final long slot;

        Entry(Cell cell) {
            super(cell);
            slot = cell.state.address;
        }

        Object wrapper() {
            Cell cell = get();
            return cell == null || (cell.state.bits & CellState.ENDED) != 0 ? null : cell.wrapper;
        }
    }
}
