package ironjar.rt;

import java.util.Arrays;

/** What abandoned calls have left locked. A key is a thread's number, or the address of a lock that it read. */
final class DeadLocks {
    /** Sorted; null while there are none. */
    private static volatile long[] keys;

    private DeadLocks() {}

    static void add(long key) {
        synchronized (DeadLocks.class) {
            long[] more = keys == null ? new long[1] : Arrays.copyOf(keys, keys.length + 1);
            more[more.length - 1] = key;
            Arrays.sort(more);
            keys = more;
        }
        Futex.wakeEveryone();
    }

    static int deaths() {
        long[] seen = keys;
        return seen == null ? 0 : seen.length;
    }

    static int count(long key) {
        long[] seen = keys;
        int found = seen == null ? -1 : Arrays.binarySearch(seen, key);
        if (found < 0) {
            return 0;
        }
        int first = found;
        int end = found;
        while (first > 0 && seen[first - 1] == key) {
            first--;
        }
        while (end < seen.length && seen[end] == key) {
            end++;
        }
        return end - first;
    }
}
