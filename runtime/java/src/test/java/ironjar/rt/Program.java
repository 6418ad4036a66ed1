package ironjar.rt;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.LongUnaryOperator;

/** Stands for compiled Rust. A panic's exception is a global handle to what Java should throw. */
final class Program {
    /** The first thread-local of each thread whose destructors ran. */
    static final Queue<Long> EXITED = new ConcurrentLinkedQueue<>();

    /** Calls a function as a generated entry does. */
    static long call(LongUnaryOperator function) {
        Stack stack = Stack.borrowForHook();
        long result;
        try {
            result = function.applyAsLong(stack.top);
        } catch (Throwable thrown) {
            throw Reflection.rethrow(stack.fail(thrown));
        }
        stack.release();
        return result;
    }

    static long recurse(long sp, int frameSize, int depth) {
        long frame = Stack.enter(sp, frameSize);
        Memory.putLong(frame, depth);
        return depth == 0 ? 0 : recurse(frame, frameSize, depth - 1) + Memory.getLong(frame);
    }

    static int main(int argc, long argv, long sp) {
        String[] arguments = Launcher.arguments();
        switch (arguments[0]) {
            case "return":
                System.out.print(Thread.currentThread().getName());
                return Integer.parseInt(arguments[1]);
            case "recurse":
                System.out.print(recurse(sp, Integer.parseInt(arguments[1]), Integer.parseInt(arguments[2])));
                return 0;
            case "overflow-thread":
                Check.run(() -> Check.onThreads(1, () -> runThread(-1)));
                return 0;
            case "linger":
                new Thread(() -> Check.run(() -> Thread.sleep(Long.MAX_VALUE))).start();
                return 0;
            case "exit":
                Faults.exit(9);
                return 0;
            case "abort":
                Faults.abort();
                return 0;
            case "throw":
                throw new IllegalStateException("from Java");
            case "unwind":
                throw Reflection.rethrow(Stack.unwindWith(new IllegalStateException("from Java"), sp));
            default:
                throw new AssertionError(arguments[0]);
        }
    }

    /** Stores the datum in a thread-local; a negative one overflows the stack. */
    static void threadStart(long data, long sp) {
        Memory.putLong(Stack.threadLocals(sp), data);
        if (data < 0) {
            recurse(sp, 4096, -1);
        }
    }

    static void runThread(long data) {
        Abandonment.noteThreadStart();
        new Threads(data, 1 << 20, new java.util.concurrent.atomic.AtomicReference<>()).run();
    }

    static long trimHeap(long sp) {
        return 0;
    }

    static void trimSharedHeaps(long sp) {}

    static int holdsLocks(long sp) {
        return 0;
    }

    static void abandonLocks(long sp) {}

    static void threadExit(long sp) {
        EXITED.add(Memory.getLong(Stack.threadLocals(sp)));
    }

    static void freeObject(long address, long sp) {
        Fake.free(address, sp);
    }

    static long callObject(long cellHandle, long w0, long w1, long w2, long w3, long w4, long w5, long sp) {
        return Fake.call(Handles.get(cellHandle), new long[] {w0, w1, w2, w3, w4, w5}, sp);
    }

    static void resumeThrowable(long handle, long sp) {
        throw Unwind.of(handle, sp);
    }

    static long panicToThrowable(long exception, long sp) {
        return exception;
    }
}
