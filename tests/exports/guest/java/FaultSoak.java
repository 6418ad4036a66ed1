import guest.garbage.Garbage;
import guest.garbage.Session;
import guest.ledger.Ledger;
import guest.locks.Locks;
import guest.memory.Memory;
import guest.recursion.Recursion;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicLongArray;
import org.rustlang.runtime.RustPanic;

/**
 * Threads share objects, locks, a file and futures, while faults strike at seeded random points. It fails if a call
 * hangs, if a healthy one fails, or if memory grows. The arguments are seconds, the least number of faults, and a seed.
 *
 * <p>While Java's heap is full, any allocation on any thread can fail. A call that overlaps that is struck too, and
 * may throw OutOfMemoryError.
 */
public final class FaultSoak {
    private static final int THREADS = 16;
    private static final int ROUNDS = 10;
    private static final long HANG_NANOS = 60_000_000_000L;
    private static final String[] FIGURES = {"Rust heap", "Java heap", "resident"};

    /** By how many megabytes each figure may rise from the first half to the second. */
    private static final double[] SLACK = {2, 2, 48};

    /** Each strikes so many of a million turns. */
    private enum Fault {
        JAVA_OVERFLOW(4000),
        FULL_HEAP(15),
        INTERRUPT(40_000),
        CANCELLATION(30_000),
        PANIC(30_000),
        RUNAWAY(30),
        THROWING_CALLBACK(30_000),
        ENDLESS_RECURSION(15);

        static final Fault[] ALL = values();

        final int weight;

        Fault(int weight) {
            this.weight = weight;
        }
    }

    private static final AtomicLongArray STRUCK = new AtomicLongArray(Fault.ALL.length);
    private static final AtomicLong HEALTHY = new AtomicLong();

    /** Odd while a thread fills Java's heap. */
    private static final AtomicInteger HEAP_PHASE = new AtomicInteger();

    private static final Worker[] WORKERS = new Worker[THREADS];
    private static Ledger ledger;
    private static volatile long roundEnd;
    private static volatile Throwable failure;

    /** False while the main thread needs some heap. */
    private static volatile boolean mayFillHeap = true;

    private FaultSoak() {}

    public static void main(String[] arguments) throws Exception {
        run(Long.parseLong(arguments[0]), Long.parseLong(arguments[1]), Long.parseLong(arguments[2]));
        System.exit(0);
    }

    static void run(long seconds, long leastFaults, long seed) throws Exception {
        Path file = Files.createTempFile("soak", null);
        ledger = Ledger.open(file);
        SplittableRandom seeds = new SplittableRandom(seed);
        new Worker(seeds.split()).warmUp();
        double[][] most = new double[2][FIGURES.length];
        for (int round = 0; round < ROUNDS; round++) {
            runRound(seconds * 1_000_000_000L / ROUNDS, seeds);
            // Its sweep also gives back the pages that idle stacks have emptied.
            new Session(1);
            Check.eventually(() -> Garbage.openSessions() == 0);
            Thread.sleep(300);
            System.gc();
            double[] figures = {Footprint.rustHeap(), Footprint.javaHeap(), Footprint.resident()};
            System.out.printf("after round %d, in MB: %.1f, %.1f, %.0f%n", round + 1, figures[0], figures[1], figures[2]);
            double[] half = most[2 * round / ROUNDS];
            Arrays.setAll(half, figure -> Math.max(half[figure], figures[figure]));
        }
        ledger.close();
        Locks.clearCounts();
        Files.delete(file);

        long faults = 0;
        for (Fault fault : Fault.ALL) {
            faults += STRUCK.get(fault.ordinal());
            System.out.printf("%20s %10d%n", fault, STRUCK.get(fault.ordinal()));
        }
        System.out.printf("%d faults, %d healthy calls%n", faults, HEALTHY.get());
        for (int figure = 0; figure < FIGURES.length; figure++) {
            System.out.printf("%s: %.1f MB, then %.1f%n", FIGURES[figure], most[0][figure], most[1][figure]);
            Check.that(most[1][figure] <= most[0][figure] + SLACK[figure]);
        }
        Check.that(faults >= leastFaults);
    }

    private static void runRound(long nanos, SplittableRandom seeds) throws Exception {
        roundEnd = System.nanoTime() + nanos;
        Arrays.setAll(WORKERS, index -> new Worker(seeds.split()));
        mayFillHeap = false;
        Arrays.stream(WORKERS).forEach(Thread::start);
        mayFillHeap = true;
        for (Worker awaited : WORKERS) {
            while (awaited.isAlive()) {
                awaited.join(200);
                for (Worker worker : WORKERS) {
                    if (worker.isAlive() && System.nanoTime() - worker.turnStart > HANG_NANOS) {
                        mayFillHeap = false;
                        Edge.freeHeap();
                        AssertionError hang = new AssertionError("a call hangs", failure);
                        hang.setStackTrace(worker.getStackTrace());
                        throw hang;
                    }
                }
            }
        }
        if (failure != null) {
            throw new AssertionError("a call failed that should not have", failure);
        }
    }

    private static final class Worker extends Thread {
        private static final int KINDS_OF_CALL = 7;

        private final SplittableRandom random;
        volatile long turnStart = System.nanoTime();

        Worker(SplittableRandom random) {
            super(null, null, "soak", 384 << 10);
            this.random = random;
            setDaemon(true);
        }

        /** The JVM fails a class for good if its initialiser meets a full heap, the JDK's and this test's too. */
        void warmUp() throws Exception {
            Arrays.fill(WORKERS, this);
            for (int i = 0; i < 2000; i++) {
                call(i % KINDS_OF_CALL);
            }
            for (Fault fault : Fault.ALL) {
                strike(fault);
            }
        }

        @Override
        public void run() {
            while (failure == null && (turnStart = System.nanoTime()) - roundEnd < 0) {
                int phase = HEAP_PHASE.get();
                try {
                    turn();
                } catch (Throwable thrown) {
                    if (phase % 2 == 0 && phase == HEAP_PHASE.get() || !isFullHeap(thrown)) {
                        failure = thrown;
                    }
                }
            }
        }

        private static boolean isFullHeap(Throwable thrown) {
            return thrown instanceof OutOfMemoryError || thrown != null && isFullHeap(thrown.getCause());
        }

        private void turn() throws Exception {
            int draw = random.nextInt(1_000_000);
            for (Fault fault : Fault.ALL) {
                if ((draw -= fault.weight) < 0) {
                    strike(fault);
                    STRUCK.incrementAndGet(fault.ordinal());
                    return;
                }
            }
            call(random.nextInt(KINDS_OF_CALL));
            HEALTHY.incrementAndGet();
        }

        private void call(int kind) throws Exception {
            int number = random.nextInt(1000);
            String text = Integer.toString(number);
            if (kind == 0) {
                Check.equal(0L, ledger.transfer(number % 8, number / 125, words -> (long) words.length()));
            } else if (kind == 1) {
                Check.equal(text, ledger.name(number).get(0));
            } else if (kind == 2) {
                Check.equal(text, ledger.echo(text));
            } else if (kind == 3) {
                Check.that(Locks.count(text) > 0);
            } else if (kind == 4) {
                new Session(number);
            } else if (kind == 5) {
                Check.equal(number / 10, Recursion.visit(number / 10, (depth, word) -> "x").length());
            } else {
                Check.equal(text.concat(" 0"), await(ledger.later(number / 4, text)));
            }
        }

        private static String await(Future<String> future) throws ExecutionException {
            while (true) {
                try {
                    return future.get();
                } catch (InterruptedException struck) {
                    // That is the test's own wait, and no call of Rust.
                }
            }
        }

        private void strike(Fault fault) throws Exception {
            if (fault == Fault.JAVA_OVERFLOW) {
                callNearTheEdge(random.nextInt(2500), random.nextInt(KINDS_OF_CALL - 1));
            } else if (fault == Fault.FULL_HEAP) {
                fillHeap();
            } else if (fault == Fault.INTERRUPT) {
                WORKERS[random.nextInt(THREADS)].interrupt();
            } else if (fault == Fault.CANCELLATION) {
                Future<String> future = ledger.later(random.nextInt(100), "cancelled");
                call(random.nextInt(KINDS_OF_CALL - 1));
                future.cancel(true);
            } else if (fault == Fault.PANIC) {
                Check.throwing(RustPanic.class, ledger::panicLocked);
            } else if (fault == Fault.RUNAWAY) {
                int size = 100 << random.nextInt(12);
                Check.throwing(OutOfMemoryError.class, () -> Memory.hold(Long.MAX_VALUE, size, () -> {}));
            } else if (fault == Fault.THROWING_CALLBACK) {
                Check.throwing(ArithmeticException.class, () -> ledger.transfer(0, 1, words -> {
                    throw new ArithmeticException();
                }));
            } else {
                // Beside a runaway allocation, it may run out of heap first.
                Check.throwing(VirtualMachineError.class, () -> Recursion.nestOwning("endless"));
            }
        }

        /** OVERFLOWS, goes so many frames back up, and makes one call there. Gives the frames that are left to go. */
        private int callNearTheEdge(int frames, int kind) throws Exception {
            int left;
            try {
                left = callNearTheEdge(frames, kind);
            } catch (StackOverflowError deepest) {
                left = frames;
            }
            try {
                if (left == 0) {
                    call(kind);
                }
            } catch (StackOverflowError struck) {
                // Later calls show that it did no harm.
            }
            return left - 1;
        }

        private void fillHeap() {
            int phase = HEAP_PHASE.get();
            if (mayFillHeap && phase % 2 == 0 && HEAP_PHASE.compareAndSet(phase, phase + 1)) {
                try {
                    Locks.withCounts(Edge::fillHeap);
                } catch (OutOfMemoryError struck) {
                    // It has unwound through the lock.
                } finally {
                    Edge.freeHeap();
                    HEAP_PHASE.incrementAndGet();
                }
            }
        }
    }
}
