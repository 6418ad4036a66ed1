package ironjar.rt;

import host.Foreign;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicLong;
import org.rustlang.runtime.RustAbortError;
import org.rustlang.runtime.RustPanic;

final class StackTest {
    /** The first thread-local in the harness's data.bin. */
    private static final long INITIAL = 77;

    private static long threadLocal() {
        return Program.call(sp -> Memory.getLong(Stack.threadLocals(sp)));
    }

    private static void setThreadLocal(long value) {
        Program.call(sp -> {
            Memory.putLong(Stack.threadLocals(sp), value);
            return 0;
        });
    }

    static void testFramesOfAnySize() {
        Random random = new Random(4);
        for (int round = 0; round < 30; round++) {
            Program.call(sp -> descend(sp, random, 40));
        }
    }

    private static long descend(long sp, Random random, int depth) {
        int size = random.nextInt(8) == 0 ? 65536 - 16 * random.nextInt(40) : random.nextInt(2 << random.nextInt(19)) & -16;
        long frame = Stack.enter(sp, size);
        Check.equal(0, frame % 16);
        Memory.fill(frame - 512, depth, size + 512);
        Check.equal(Memory.getLong((sp & -65536) + 8), Memory.getLong((frame & -65536) + 8));
        Check.equal(Stack.threadLocals(frame), Stack.threadLocals(sp));
        Check.that(Stack.of(frame) == Stack.of(sp));
        if (depth > 0) {
            descend(frame, random, depth - 1);
        }
        Check.that(size == 0 || Memory.getByte(frame) == depth && Memory.compare(frame, frame + 1, size - 1) == 0);
        return 0;
    }

    static void testTheAllocatorStateIsZeroAndApart() {
        Program.call(sp -> {
            Memory.fill(Stack.enter(sp, 4096), 1, 4096);
            Check.same(new byte[1024], Slices.bytes(Memory.getLong((sp & -65536) + 8), 1024));
            return 0;
        });
    }

    static void testTheLimit() {
        Check.equal(100 * 101 / 2, Program.call(sp -> Program.recurse(sp, 80_000, 100)));
        Check.throwsA(StackOverflowError.class, () -> Program.call(sp -> Program.recurse(sp, 80_000, 500)));
        Check.throwsA(StackOverflowError.class, () -> Program.call(sp -> Stack.enter(sp, Integer.MAX_VALUE & -16)));
    }

    static void testNoTwoCallsShareAStack() throws Exception {
        Set<Long> inUse = ConcurrentHashMap.newKeySet();
        Check.onThreads(12, () -> {
            setThreadLocal(Thread.currentThread().getId());
            for (int i = 0; i < 2000; i++) {
                nest(inUse, i % 7);
            }
        });
    }

    private static long nest(Set<Long> inUse, int depth) {
        return Program.call(sp -> {
            Check.that(inUse.add(sp));
            Check.equal(Thread.currentThread().getId(), Memory.getLong(Stack.threadLocals(sp)));
            long result = depth == 0 ? 0 : nest(inUse, depth - 1);
            inUse.remove(sp);
            return result;
        });
    }

    static void testThreadLocalsStartFromTheTemplate() throws Exception {
        Check.onThreads(3, () -> {
            long block = Program.call(Stack::threadLocals);
            Check.equal(0, block % 128);
            Check.equal(INITIAL, Memory.getLong(block));
            Check.equal(Statics.BASE + 5, Memory.getLong(block + 8));
            setThreadLocal(1);
        });
    }

    static void testEndedThreadsAreReapedOnce() throws Exception {
        AtomicLong values = new AtomicLong(1000);
        setThreadLocal(999);
        Program.EXITED.clear();
        for (int i = 0; i < 200; i++) {
            Check.onThreads(1, () -> setThreadLocal(values.getAndIncrement()));
        }
        List<Long> exited = new ArrayList<>(Program.EXITED);
        exited.removeIf(value -> value < 999);
        Check.that(exited.size() > 150 && !exited.contains(999L));
        Check.equal(exited.size(), new HashSet<>(exited).size());
        Check.equal(999, threadLocal());
    }

    static void testRustThreads() throws Exception {
        Program.EXITED.clear();
        Check.onThreads(1, () -> {
            Program.runThread(5);
            Check.equal(INITIAL, threadLocal());
        });
        Check.onThreads(1, () -> {
            Throwable[] reported = {null};
            Thread.currentThread().setUncaughtExceptionHandler((thread, thrown) -> reported[0] = thrown);
            Program.runThread(-5);
            Check.that(reported[0] instanceof StackOverflowError);
        });
        Check.that(Program.EXITED.contains(5L) && !Program.EXITED.contains(-5L));
        Check.equal(16 << 20, Stack.jvmStackBytes(1 << 20));
        Check.equal(3L << 30, Stack.jvmStackBytes(2L << 30));
    }

    static void testAPanicKeepsTheStackAndThreadLocals() {
        setThreadLocal(3);
        long top = Program.call(sp -> sp);
        RustPanic panic = new RustPanic("boom");
        Check.same(panic, Foreign.swallow(() -> Program.call(sp -> {
            throw Reflection.rethrow(Stack.unwindWith(panic, sp));
        })));
        Check.equal(top, Program.call(sp -> sp));
        Check.equal(3, threadLocal());
    }

    static void testAbandoningReachesTheOutermostCall() {
        Set<Long> tops = new HashSet<>();
        RuntimeException cause = new RuntimeException();
        for (int round = 0; round < 100; round++) {
            setThreadLocal(3);
            Error error = Check.throwsA(RustAbortError.class, () -> Program.call(outer -> {
                tops.add(outer);
                Check.same(cause, Foreign.swallow(() -> Program.call(inner -> {
                    tops.add(inner);
                    throw cause;
                })));
                Check.that(Foreign.swallow(() -> Program.call(sp -> 0)) instanceof RustAbortError);
                Check.run(() -> Check.onThreads(1, StackTest::threadLocal));
                Check.same(cause, Stack.unwindWith(cause, outer));
                Stack.resume(outer);
                return 0;
            }));
            Check.same(cause, error.getCause());
            Check.equal(INITIAL, threadLocal());
        }
        Check.that(tops.size() < 80);
    }

    static void testALibraryNeverEndsTheJvm() {
        Check.throwsA(RustAbortError.class, Faults::abort);
        Check.throwsA(RustAbortError.class, () -> Faults.exit(0));
    }

    static void testVirtualThreads() throws Exception {
        if (Settings.jdk() < 21) {
            return;
        }
        int before = StackPool.count();
        joinAll(startVirtual(100_000, StackTest::threadLocal));
        // Threads that wait for a lock keep their stacks, and on a busy machine its holder may pause for long.
        Check.that(StackPool.count() < before + 50_000);

        int count = Integer.getInteger("parked.threads", 5000);
        CountDownLatch allInside = new CountDownLatch(count);
        AtomicLong intact = new AtomicLong();
        joinAll(startVirtual(count, () -> intact.addAndGet(Program.call(sp -> {
            Memory.putLong(sp - 8, Thread.currentThread().getId());
            allInside.countDown();
            Check.run(allInside::await);
            return Memory.getLong(sp - 8) == Thread.currentThread().getId() ? 1 : 0;
        }))));
        Check.equal(count, intact.get());
    }

    private static List<Thread> startVirtual(int count, Runnable body) throws Exception {
        Method start = Thread.class.getMethod("startVirtualThread", Runnable.class);
        List<Thread> threads = new ArrayList<>();
        while (threads.size() < count) {
            threads.add((Thread) start.invoke(null, body));
        }
        return threads;
    }

    private static void joinAll(List<Thread> threads) throws Exception {
        for (Thread thread : threads) {
            thread.join();
        }
    }
}
