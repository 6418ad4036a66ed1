package ironjar.rt.stack;

import ironjar.rt.faults.Reserve;
import java.util.Arrays;

/**
 * The objects behind handles. A stack's table is used as a stack, by its owner alone; a global one
 * has a free list, under its lock. Any thread may read either with no lock.
 *
 * <p>A stack overflow can strike at any call, so state changes only between calls.
 */
final class HandleTable {
    private static final int FIRST_CAPACITY = 16;
    private static final int KEPT_CAPACITY = 1 << 12;
    private static final int MAX_SERIAL = (1 << Long.SIZE - 1 - Handles.TABLE_AND_INDEX_BITS) - 1;

    /** The bits that all its handles share. */
    private final long prefix;

    private final int indexMask;

    private volatile Object[] objects = new Object[FIRST_CAPACITY];

    /**
     * The handle of each slot in use. A free global slot has one more than the index of the next,
     * which no global handle equals.
     */
    private volatile long[] handles = new long[FIRST_CAPACITY];

    /** The same two arrays, for {@link #peek}. */
    private Object[] plainObjects = objects;

    private long[] plainHandles = handles;

    private int size;
    private int firstFree = -1;
    private int serial;

    static HandleTable create(long prefix, int indexBits) {
        for (int attempt = 0; ; attempt++) {
            try {
                return new HandleTable(prefix, indexBits);
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
    }

    private HandleTable(long prefix, int indexBits) {
        this.prefix = prefix;
        indexMask = (1 << indexBits) - 1;
    }

    /**
     * As {@link #get}, but the JIT may move it out of a loop. Whoever has a handle sees arrays that are at
     * least as new as it is; one that another thread is still filling gives null.
     */
    Object peek(long handle) {
        int index = (int) handle & indexMask;
        Object[] seenObjects = plainObjects;
        long[] seenHandles = plainHandles;
        if (seenObjects == null || seenHandles == null || index >= seenObjects.length || index >= seenHandles.length) {
            return null;
        }
        return seenHandles[index] == handle ? seenObjects[index] : null;
    }

    Object get(long handle) {
        int index = (int) handle & indexMask;
        Object[] seenObjects = objects;
        long[] seenHandles = handles;
        if (index < seenObjects.length && index < seenHandles.length) {
            Object object = seenObjects[index];
            if (object != null && seenHandles[index] == handle) {
                return object;
            }
        }
        throw Handles.stale(handle);
    }

    int size() {
        return size;
    }

    synchronized int countLive() {
        int count = 0;
        for (Object object : objects) {
            count += object == null ? 0 : 1;
        }
        return count;
    }

    long push(Object object) {
        if (size == handles.length) {
            grow();
        }
        long handle = store(size, object);
        size++;
        return handle;
    }

    void truncate(int newSize) {
        Object[] slots = objects;
        while (size > newSize) {
            slots[--size] = null;
        }
    }

    /** Ends every local handle, and lets go of the room that one greedy call needed. */
    void clear() {
        if (size > 0) {
            truncate(0);
            if (handles.length > KEPT_CAPACITY) {
                shrink();
            }
        }
    }

    private void shrink() {
        try {
            plainHandles = handles = new long[FIRST_CAPACITY];
            plainObjects = objects = new Object[FIRST_CAPACITY];
        } catch (OutOfMemoryError noHeap) {
            // The longer arrays work as well.
        }
    }

    synchronized long add(Object object) {
        if (firstFree < 0) {
            return push(object);
        }
        int next = (int) handles[firstFree] - 1;
        long handle = store(firstFree, object);
        firstFree = next;
        return handle;
    }

    synchronized void remove(long handle) {
        get(handle);
        int index = (int) handle & indexMask;
        objects[index] = null;
        if (handle < 0) {
            handles[index] = firstFree + 1;
            firstFree = index;
        }
    }

    private long store(int index, Object object) {
        // Never 0, so that no handle is null.
        serial = serial == MAX_SERIAL ? 1 : serial + 1;
        long handle = prefix | (long) serial << Handles.TABLE_AND_INDEX_BITS | index;
        objects[index] = object;
        handles[index] = handle;
        return handle;
    }

    private void grow() {
        if (size > indexMask) {
            throw new OutOfMemoryError("Rust holds " + size + " JVM objects in one table, which is the limit"
                    + (prefix < 0 ? "" : "; jvm::scope releases those that a loop makes"));
        }
        for (int attempt = 0; handles.length == size; attempt++) {
            try {
                plainObjects = objects = Arrays.copyOf(objects, 2 * size);
                plainHandles = handles = Arrays.copyOf(handles, 2 * size);
            } catch (OutOfMemoryError noHeap) {
                Reserve.awaitHeap(noHeap, attempt);
            }
        }
    }
}
