package ironjar.rt.objects;

import ironjar.rt.faults.Reserve;
import ironjar.rt.memory.Pages;
import ironjar.rt.stack.Probes;
import ironjar.rt.stack.Stack;
import ironjar.rt.stack.StackPool;
import ironjar.rt.threads.ThreadLocals;
import ironjar.rt.threads.Threads;
import java.lang.ref.PhantomReference;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;

/**
 * Keeps garbage from filling either heap. The JVM sees neither the Rust memory behind a small wrapper, nor that
 * objects are made faster than they are freed. A collection pauses the whole host, so it is the last resort.
 */
final class Pressure implements Housekeeper {
    /** Roughly what a cell takes of Java's heap. */
    private static final int CELL_BYTES = 96;

    /** The JVM reports collected objects on a thread of its own. A gap this long means that it is done. */
    private static final long QUIET_MILLIS = 10;

    /** How long to wait for a collection, which the JVM may have been told to skip. */
    private static final long COLLECTION_MILLIS = 200;

    /** How long a Rust call waits for a Drop on another thread, which may want a lock that the call holds. */
    private static final long STALL_MILLIS = 1000;

    /** How long a thread that makes objects is held back at a time. */
    private static final long BRAKE_MILLIS = 100;

    /** With fewer objects, no backlog matters. */
    private final long manyObjects = Runtime.getRuntime().maxMemory() / 16 / CELL_BYTES;

    /** With this many, the cells take a third of Java's heap. */
    private final long tooManyObjects = Runtime.getRuntime().maxMemory() / 3 / CELL_BYTES;

    /** The number of objects from which they are worth a collection. */
    private volatile long objectsMark = tooManyObjects;

    /** The collector's progress when a wait for it was last in vain. */
    private volatile long stalledAt = Long.MAX_VALUE;

    /** The use of the Rust heap from which objects that are not Send are worth a collection. */
    private volatile long threadBoundMark = Pages.LIMIT / 2;

    @Override
    public void tidy(boolean isAsked) {
        if (!isAsked && ThreadBoundObjects.withGarbage() == null) {
            return;
        }
        Stack outer = StackPool.anyHeld();
        if (outer != null) {
            outer.tidiesOnRelease |= isAsked;
            return;
        }
        Probes.beforeJava();
        if (isAsked) {
            Sweeper.startIfNeeded();
            if (Collector.tracked() > manyObjects) {
                awaitBacklog(BRAKE_MILLIS);
            }
            if (Collector.tracked() > objectsMark) {
                collectForJavasHeap();
            } else if (objectsMark > tooManyObjects && Collector.tracked() < manyObjects) {
                objectsMark = tooManyObjects;
            }
            collectForThreadBound();
        }
        dropOwnGarbage();
    }

    @Override
    public boolean makeRoom(long size) {
        try {
            awaitBacklog(STALL_MILLIS);
            if (!hasRoom(size) && Collector.tracked() > 0) {
                collect();
                sweep(size);
            }
        } catch (OutOfMemoryError noHeap) {
            Reserve.spend();
        }
        return hasRoom(size);
    }

    @Override
    public long collectAll() {
        // A Drop can let go of the last reference to another object.
        for (long before = Long.MAX_VALUE; Collector.tracked() > 0 && Collector.tracked() < before; ) {
            before = Collector.tracked();
            collect();
            Collector.freeUntilQuiet(null, 10 * QUIET_MILLIS);
            Sweeper.startIfNeeded();
            dropOwnGarbage();
            Sweeper.awaitIdle(10 * STALL_MILLIS);
            ThreadLocals.reap();
        }
        Sweeper.awaitIdle(10 * STALL_MILLIS);
        return Collector.live();
    }

    private static boolean hasRoom(long size) {
        return Pages.LIMIT - Pages.used() >= size;
    }

    /** Does not wait again for a Drop that is stuck, which may want a lock that this thread holds. */
    private void awaitBacklog(long millis) {
        int before = Collector.progress;
        for (long waited = 0; before != stalledAt && Collector.hasBacklog(); waited++) {
            if (waited == millis) {
                stalledAt = Collector.progress == before ? before : Long.MAX_VALUE;
                return;
            }
            Threads.sleep(1_000_000);
        }
    }

    /** Has another thread free what was collected, until there is room for so many bytes or nothing more comes. */
    private static void sweep(long size) {
        Thread sweeper = Sweeper.startExtra();
        int seen = Collector.progress;
        for (long idle = 0; idle < STALL_MILLIS && sweeper != null && sweeper.isAlive() && !hasRoom(size); idle++) {
            Threads.sleep(1_000_000);
            if (seen != Collector.progress) {
                seen = Collector.progress;
                idle = 0;
            }
        }
    }

    /**
     * A collected object leaves Java's heap only once it is freed, and the JVM refuses an allocation before that. So
     * the collection must come while there is room, and whoever makes more waits here.
     */
    private synchronized void collectForJavasHeap() {
        if (Collector.tracked() > objectsMark) {
            collect();
            Sweeper.startExtra();
            Sweeper.awaitIdle(STALL_MILLIS);
            objectsMark = Math.max(tooManyObjects, Collector.tracked() + manyObjects);
        }
    }

    /**
     * Only their own thread may drop objects that are not Send, and only between its calls. So for them, the
     * collection must come before the call whose allocation would be refused.
     */
    private void collectForThreadBound() {
        long used = Pages.used();
        threadBoundMark = Math.min(threadBoundMark, markAbove(used));
        if (used > threadBoundMark && ThreadBoundObjects.takeNews()) {
            collect();
            sweep(Pages.LIMIT);
            dropOwnGarbage();
            threadBoundMark = markAbove(Pages.used());
        }
    }

    private static long markAbove(long used) {
        return used + Math.max((Pages.LIMIT - used) / 2, Pages.LIMIT / 64);
    }

    private static void dropOwnGarbage() {
        ThreadBoundObjects boundObjects = ThreadBoundObjects.withGarbage();
        if (boundObjects != null && !ThreadLocals.holdsLocks()) {
            boundObjects.dropGarbage(null);
        }
    }

    /** Returns when the JVM has begun to report what it collected. */
    private static void collect() {
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> canary = new PhantomReference<>(new Object(), queue);
        System.gc();
        Collector.take(queue, COLLECTION_MILLIS);
        // Keeps the reference itself reachable until here.
        canary.enqueue();
    }
}
