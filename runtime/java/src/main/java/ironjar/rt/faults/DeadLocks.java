package ironjar.rt.faults;

import ironjar.rt.threads.Futex;
import java.util.Arrays;

/** What abandoned calls have left locked. A key is a thread's number, or the address of a lock that it read. */
public final class DeadLocks {
    /** Sorted; null while there are none. */
    private static volatile long[] keys;

    private DeadLocks() {}

    static void add(long key) {
        for (int attempt = 0; ; attempt++) {
            try {
                insert(key);
                break;
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
        Futex.wakeEveryone();
    }

    /** Arrays.sort would load a class. */
    private static synchronized void insert(long key) {
        long[] more = keys == null ? new long[1] : Arrays.copyOf(keys, keys.length + 1);
        int place = more.length - 1;
        for (; place > 0 && more[place - 1] > key; place--) {
            more[place] = more[place - 1];
        }
        more[place] = key;
        keys = more;
    }

    public static int deaths() {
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
