package ironjar.rt.stack;

import ironjar.rt.boot.Program;
import ironjar.rt.boot.Resources;
import ironjar.rt.boot.Settings;
import ironjar.rt.faults.Faults;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Every shadow stack. A few are stripes, which threads claim without a lock; when those are busy, a
 * thread takes a spare one under this class's lock.
 *
 * <p>A stack overflow can strike at any call, so shared state changes only between calls.
 */
public final class StackPool {
    public static final int SPARE = -1;
    public static final long STACK_BYTES = Settings.stackBytes();

    private static final int PROBES = 4;

    /** How many frames the JVM puts in a stack trace by default. */
    private static final int TRACE_LIMIT = 1024;

    static final Stack[] STRIPES =
            new Stack[Integer.highestOneBit(2 * Runtime.getRuntime().availableProcessors() - 1) * PROBES];

    private static final int STRIPE_MASK = STRIPES.length - 1;

    /** The spare stacks in use, in lists by their owner's id, so that a thread finds its own quickly. */
    private static final Stack[] BUCKETS = new Stack[1024];

    /** More idle spare stacks than this are freed, unless their heaps are in use. */
    private static final int SPARES_KEPT = 64;

    /** By index. */
    public static volatile Stack[] all = new Stack[16];

    /**
     * The list of stacks whose calls are being abandoned. A thread looks only for stacks that it put
     * there itself, so its test for an empty list needs no lock.
     */
    static Stack marked;

    private static Stack spare;
    private static int spareCount;

    /** How many indices were ever used. */
    private static int count;

    private static int[] freeIndices = new int[all.length];
    private static int freeIndexCount;

    private StackPool() {}

    /** Runs the static initialiser. */
    static void initialise() {}

    static int homeStripe(Thread thread) {
        return (int) thread.getId() & STRIPE_MASK;
    }

    private static int stripe(Thread thread, int probe) {
        return homeStripe(thread) + probe * (STRIPES.length / PROBES) & STRIPE_MASK;
    }

    private static int bucket(Thread thread) {
        return (int) thread.getId() & BUCKETS.length - 1;
    }

    static Stack borrowElsewhere(Thread thread) {
        if (marked != null) {
            refuseIfAbandoning(thread);
        }
        for (int probe = 0; probe < PROBES; probe++) {
            int stripe = stripe(thread, probe);
            Stack stack = STRIPES[stripe];
            if (stack == null) {
                return fillStripe(stripe, thread);
            }
            if (stack.claim(thread)) {
                return stack;
            }
        }
        return borrowSpare(thread);
    }

    public static synchronized Stack borrowSpare(Thread thread) {
        int bucket = bucket(thread);
        Stack stack = spare;
        if (stack == null) {
            stack = create(SPARE, thread);
        } else {
            spare = stack.next;
            spareCount--;
            stack.thread = thread;
            stack.state = Stack.HELD;
        }
        stack.bucket = bucket;
        stack.nextInBucket = BUCKETS[bucket];
        BUCKETS[bucket] = stack;
        return stack;
    }

    /** Takes a spare stack back. */
    public static synchronized void giveBack(Stack stack) {
        leaveBucket(stack);
        keepOrFree(stack);
    }

    /** Gives the current thread a spare stack on the memory of one that was dropped. */
    public static synchronized Stack replace(Stack dropped) {
        return all[dropped.index] = new Stack(dropped.index, SPARE, Thread.currentThread(), dropped.top);
    }

    private static void keepOrFree(Stack stack) {
        stack.state = Stack.FREE;
        stack.thread = null;
        if (spareCount < SPARES_KEPT || stack.hasPages) {
            stack.next = spare;
            spare = stack;
            spareCount++;
            return;
        }
        // A crowd of calls is leaving, and has freed what it had in the shared heaps.
        if (freeIndexCount % SPARES_KEPT == 0) {
            Program.trimSharedHeaps(stack.top);
        }
        all[stack.index] = null;
        freeIndices[freeIndexCount++] = stack.index;
        Chunks.destroy(stack.top);
    }

    /**
     * Blocks that another thread frees wait for their own stack's next allocation, which for an idle stack
     * may never come. An overflow leaves the stack that it strikes out of use, as its heap may be half updated.
     */
    public static void trimIdleHeaps() {
        for (Stack stack : STRIPES) {
            if (stack != null && stack.reserve()) {
                Program.trimSharedHeaps(stack.top);
                stack.trimHeap();
                stack.setFree();
            }
        }
        synchronized (StackPool.class) {
            Stack rest = spare;
            spare = null;
            spareCount = 0;
            while (rest != null) {
                Stack stack = rest;
                rest = stack.next;
                stack.trimHeap();
                keepOrFree(stack);
            }
        }
    }

    private static void leaveBucket(Stack stack) {
        if (BUCKETS[stack.bucket] == stack) {
            BUCKETS[stack.bucket] = stack.nextInBucket;
            return;
        }
        for (Stack other = BUCKETS[stack.bucket]; other != null; other = other.nextInBucket) {
            if (other.nextInBucket == stack) {
                other.nextInBucket = stack.nextInBucket;
                return;
            }
        }
    }

    public static synchronized int count() {
        return count - freeIndexCount;
    }

    /** Any stack that the current thread holds, or null. */
    public static Stack anyHeld() {
        List<Stack> held = held();
        return held.isEmpty() ? null : held.get(0);
    }

    /** The stacks that the current thread holds. */
    public static List<Stack> held() {
        Thread thread = Extension.caller();
        List<Stack> held = new ArrayList<>();
        for (int probe = 0; probe < PROBES; probe++) {
            Stack stack = STRIPES[stripe(thread, probe)];
            if (stack != null && stack.isHeldBy(thread)) {
                held.add(stack);
            }
        }
        int bucket = bucket(thread);
        // A list that has one of this thread's stacks never looks empty to it.
        if (BUCKETS[bucket] != null) {
            synchronized (StackPool.class) {
                for (Stack stack = BUCKETS[bucket]; stack != null; stack = stack.nextInBucket) {
                    if (stack.isHeldBy(thread)) {
                        held.add(stack);
                    }
                }
            }
        }
        return held;
    }

    /** Takes the stacks that were dropped out of the pool. */
    public static synchronized void forgetDropped() {
        Stack previous = null;
        for (Stack stack = marked; stack != null; stack = stack.next) {
            if (stack.state != Stack.DROPPED) {
                previous = stack;
                continue;
            }
            if (stack.stripe == SPARE) {
                leaveBucket(stack);
            }
            if (previous == null) {
                marked = stack.next;
            } else {
                previous.next = stack.next;
            }
            if (stack.stripe != SPARE) {
                STRIPES[stack.stripe] = null;
            }
            all[stack.index] = null;
        }
    }

    private static synchronized Stack fillStripe(int stripe, Thread thread) {
        if (STRIPES[stripe] != null) {
            return borrowSpare(thread);
        }
        Stack idle = spare;
        if (idle == null) {
            return STRIPES[stripe] = create(stripe, thread);
        }
        Stack stack = new Stack(idle.index, stripe, thread, idle.top);
        spare = idle.next;
        spareCount--;
        return STRIPES[stripe] = all[stack.index] = stack;
    }

    private static Stack create(int stripe, Thread thread) {
        boolean reusesIndex = freeIndexCount > 0;
        if (!reusesIndex && count == Handles.MAX_STACKS) {
            throw new OutOfMemoryError(count + " calls into Rust are running or were abandoned, which is the limit");
        }
        if (!reusesIndex && count == all.length) {
            freeIndices = new int[2 * count];
            all = Arrays.copyOf(all, 2 * count);
        }
        int index = reusesIndex ? freeIndices[freeIndexCount - 1] : count;
        long top = Chunks.create(index);
        try {
            all[index] = new Stack(index, stripe, thread, top);
        } catch (OutOfMemoryError noHeap) {
            Chunks.destroy(top);
            throw noHeap;
        }
        if (reusesIndex) {
            freeIndexCount--;
        } else {
            count++;
        }
        return all[index];
    }

    private static void refuseIfAbandoning(Thread thread) {
        Throwable cause = null;
        synchronized (StackPool.class) {
            forgetDropped();
            for (Stack stack = marked; stack != null; stack = stack.next) {
                if (stack.isHeldBy(thread)) {
                    cause = stack.abandonedBy;
                }
            }
        }
        if (cause == null) {
            return;
        }
        if (mayBeUnderRust()) {
            throw Faults.abandoned(cause);
        }
        // No call is left to end these: an overflow kept them from being released.
        synchronized (StackPool.class) {
            for (Stack stack = marked; stack != null; stack = stack.next) {
                if (stack.isHeldBy(thread)) {
                    stack.state = Stack.DROPPED;
                }
            }
            forgetDropped();
        }
    }

    /** Whether this package has frames on the JVM's stack, other than those of the call that is starting. */
    private static boolean mayBeUnderRust() {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        String prefix = Resources.PACKAGE.replace('/', '.');
        boolean leftPackage = false;
        for (StackTraceElement frame : frames) {
            boolean isOurs = frame.getClassName().startsWith(prefix);
            if (isOurs && leftPackage) {
                return true;
            }
            leftPackage |= !isOurs;
        }
        return !leftPackage || frames.length >= TRACE_LIMIT;
    }
}
