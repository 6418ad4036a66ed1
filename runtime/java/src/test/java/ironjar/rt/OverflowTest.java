package ironjar.rt;

import host.Foreign;
import java.util.Random;

/** Runs the runtime at every depth near the end of the JVM's stack, so that any of its calls may overflow. */
final class OverflowTest {
    private static int interruptions;

    /** Tries the action in each frame on the way back from an overflow, until it gets through. */
    private static boolean atTheEdge(Runnable action) {
        try {
            if (atTheEdge(action)) {
                return true;
            }
        } catch (StackOverflowError deepest) {
            // Start here.
        }
        try {
            action.run();
            return true;
        } catch (StackOverflowError interrupted) {
            interruptions++;
            return false;
        }
    }

    static void repeatAtTheEdge(int rounds, Runnable action) throws Exception {
        action.run();
        interruptions = 0;
        Check.onThreads(1, () -> {
            for (int round = 0; round < rounds; round++) {
                Check.that(atTheEdge(action));
            }
            Check.equal(1, Program.call(sp -> Program.call(inner -> 1)));
        });
        Check.that(interruptions > 0);
    }

    static void testMemoryAndHandles() throws Exception {
        Random random = new Random(5);
        repeatAtTheEdge(10, () -> {
            int size = 1 + random.nextInt(5000);
            long page = Heap.takePage();
            long handle = Handles.newGlobal(random);
            Heap.free(Heap.reallocate(Heap.allocate(size, true), size, 2 * size), 2 * size);
            Handles.release(handle);
            Heap.givePage(page);
        });
        Check.onThreads(1, () -> PagesTest.churn(random, 2000));
        HandlesTest.testGlobalHandlesAcrossThreads();
    }

    static void testCalls() throws Exception {
        java.util.function.LongUnaryOperator function = sp -> Stack.threadLocals(Stack.enter(sp, 70_000)) + Handles.newLocal("", sp);
        Program.call(function);
        repeatAtTheEdge(5, () -> Program.call(function));
    }

    static void testMutualRecursionUnderASwallowingCallback() throws Exception {
        Check.onThreads(1, () -> {
            for (int round = 0; round < 2; round++) {
                Check.throwsA(StackOverflowError.class, OverflowTest::bounce);
                Check.equal(1, Program.call(sp -> 1));
            }
        });
    }

    private static void bounce() {
        Program.call(sp -> {
            Throwable swallowed = Foreign.swallow(OverflowTest::bounce);
            Stack.resume(sp);
            // The deepest overflow struck outside Rust, and so abandoned nothing.
            return Program.recurse(sp, 16, swallowed != null ? -1 : 0);
        });
    }

    static void testTheFirstFma() throws Exception {
        Check.onThreads(1, () -> Check.that(atTheEdge(() -> Fma.fma(2.0, 3.0, 1.0))));
        Check.same(7.0, Fma.fma(2.0, 3.0, 1.0));
    }
}
