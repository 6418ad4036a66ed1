package ironjar.rt.stack;

import ironjar.rt.boot.Launcher;
import ironjar.rt.boot.Program;
import ironjar.rt.boot.Reflection;
import ironjar.rt.faults.Faults;
import ironjar.rt.memory.PagePool;

/**
 * Gives recursion more of the JVM's stack, a step at a time. Compiled code counts each step down, and
 * comes here when it is used up, and before a panic starts.
 */
final class Depth {
    // The flags of `enter`.
    private static final int CAN_UNWIND = 1;
    private static final int IS_RECURSION = 2;

    // What the two probes vouch for. The linker agrees.
    private static final int SMALL_STEP = 12 << 10;
    private static final int LARGE_STEP = 48 << 10;

    /** The linker's estimate of a frame is up to about this many times a native one. */
    private static final int DEPTH_FACTOR = 128;

    private static final long LEAST_LIMIT = 1 << 20;

    /** A virtual thread that has waited needs room for all its frames at once, and a margin. */
    private static final long MOST_ON_VIRTUAL_THREAD = 384 << 10;

    private static final long NEVER = Long.MAX_VALUE;

    /** The sum of the steps that are in use. */
    private long used;

    /** Whether a large probe has passed with no step in use. It then would anywhere else. */
    private boolean isRoomy;

    /** Where the probes have failed on the caller's thread. Failing is slow, so they are not tried again. */
    private long largeFailsAt = NEVER;

    private long smallFailsAt = NEVER;

    /** Where the overflow began that is now unwinding. Its {@code Drop}s get the room that was held back. */
    private long overflowedAt = NEVER;

    /** Whether the system call that comes next was moved for want of room, and must stay where it is. */
    private boolean isMoved;

    /** The latest that a checkpoint threw. */
    Throwable error;

    /** Gives the new room, which {@link #leave} must take back; or 0 to go on in an {@link Extension}. */
    static int enter(int flags, long sp) {
        Stack stack = Stack.of(sp);
        Depth depth = stack.depth;
        int step = depth.isRoomy && depth.used == 0 ? LARGE_STEP : findRoom(stack, flags, sp);
        depth.used += step;
        return step;
    }

    static void leave(int step, long sp) {
        Depth depth = Stack.of(sp).depth;
        depth.used -= step;
        if (depth.used <= depth.overflowedAt / 2) {
            depth.overflowedAt = NEVER;
        }
    }

    /** Whether a system call is for the other thread. It runs on its caller's, unless that has too little room. */
    static boolean movesSystemCall(long sp) {
        if (Extension.isCurrent()) {
            Depth depth = Stack.of(sp).depth;
            boolean goesHome = !depth.isMoved;
            depth.isMoved = false;
            return goesHome;
        }
        try {
            Probes.beforeJava();
            return false;
        } catch (StackOverflowError | OutOfMemoryError noRoom) {
            Stack stack = Stack.of(sp);
            return stack.depth.isMoved = Extension.prepare(stack, sp);
        }
    }

    void reset() {
        used = 0;
        error = null;
        isRoomy = false;
        largeFailsAt = NEVER;
        smallFailsAt = NEVER;
        overflowedAt = NEVER;
    }

    private static int findRoom(Stack stack, int flags, long sp) {
        stack.isChanged = true;
        Depth depth = stack.depth;
        boolean isRecursion = (flags & IS_RECURSION) != 0;
        // Where no panic can start, one of the next checkpoints may be a better place to end.
        boolean usesReserve = depth.overflowedAt != NEVER || (flags & CAN_UNWIND) == 0;
        if (isRecursion && (depth.isPastLimit(stack, usesReserve, sp) || !usesReserve && !PagePool.findRoom())) {
            throw depth.overflow(stack, flags, sp);
        }
        if (Extension.isCurrent()) {
            boolean isLarge = isRecursion && !usesReserve;
            if (passes(isLarge)) {
                return isLarge ? LARGE_STEP : SMALL_STEP;
            }
            throw depth.overflow(stack, isRecursion ? flags : 0, sp);
        }
        int step = depth.probeAtHome(isRecursion);
        if (step != 0 || Extension.prepare(stack, sp)) {
            return step;
        }
        // With no thread to be had, a panic can only try its luck here.
        if (!isRecursion) {
            return SMALL_STEP;
        }
        throw depth.overflow(stack, flags, sp);
    }

    /** Where the large probe fails for a second time, a loop may be crossing that bound. It gets a little more. */
    private int probeAtHome(boolean isRecursion) {
        if (used > MOST_ON_VIRTUAL_THREAD && Thread.currentThread().getClass().getName().endsWith("VirtualThread")) {
            return 0;
        }
        if (isRecursion && used < largeFailsAt) {
            if (passes(true)) {
                isRoomy |= used == 0;
                return LARGE_STEP;
            }
            largeFailsAt = used;
            return 0;
        }
        if (used < smallFailsAt) {
            if (passes(false)) {
                return SMALL_STEP;
            }
            smallFailsAt = used;
        }
        return 0;
    }

    /** On a full heap, the JVM throws OutOfMemoryError in place of the overflow. */
    private static boolean passes(boolean isLarge) {
        try {
            if (isLarge) {
                Probes.large();
            } else {
                Probes.small();
            }
            return true;
        } catch (StackOverflowError | OutOfMemoryError noRoom) {
            return false;
        }
    }

    /** The count ends endless recursion at the same depth whatever the JIT has done, and so bounds its time. */
    private boolean isPastLimit(Stack stack, boolean usesReserve, long sp) {
        long limit = Math.max(DEPTH_FACTOR * stack.rustBytes / (stack.isRustThread ? 1 : 4), LEAST_LIMIT);
        return used > (usesReserve ? limit + limit / 4 : limit)
                || Chunks.bytesLeft(sp) < (usesReserve ? stack.rustBytes / 4 : stack.rustBytes);
    }

    /** Starts a panic where Rust is ready for one. What it gives abandons the call. */
    private Error overflow(Stack stack, int flags, long sp) {
        try {
            error = Faults.stackOverflow();
        } catch (OutOfMemoryError noHeap) {
            error = noHeap;
        }
        if ((flags & CAN_UNWIND) != 0 && !Launcher.isProgram()) {
            overflowedAt = used;
            Program.noteOverflow(sp);
            for (int i = 0; i < stack.objectCount; i++) {
                stack.objects[i].noteOverflow(stack);
            }
            Stack.unwindWith(error, sp);
        }
        return Reflection.rethrow(error);
    }
}
