package ironjar.rt;

import static ironjar.rt.Fake.*;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.rustlang.runtime.RustAbortError;
import org.rustlang.runtime.RustPanic;

/** Runs with 32 MB for each of Java's heap and Rust's. */
final class CollectionTest {
    private static void collectUntil(BooleanSupplier condition) throws InterruptedException {
        for (int round = 0; !condition.getAsBoolean(); round++) {
            Check.that(round < 300);
            System.gc();
            Thread.sleep(30);
        }
    }

    static void testAnIdleLibraryFreesGarbageAndSurvivesAPanic() throws Exception {
        PrintStream err = System.err;
        ByteArrayOutputStream printed = new ByteArrayOutputStream();
        System.setErr(new PrintStream(printed));
        Fake panicking = new Fake();
        Fake plain = new Fake();
        try {
            panicking.onDrop = sp -> unwinding(sp, () -> { throw new RustPanic("in drop"); });
            panicking.cell(BOTH);
            plain.cell(BOTH);
            collectUntil(() -> plain.drops.get() == 1 && printed.toString().contains("in drop"));
            Sweeper.awaitIdle(10_000);
        } finally {
            System.setErr(err);
        }
        Check.that(plain.droppedOn.isDaemon() && panicking.drops.get() == 1);
        eventually(() -> !plain.droppedOn.isAlive());
    }

    static void testAClosedObjectIsForgotten() throws Exception {
        Cell cell = (Cell) new Fake().cell(BOTH);
        WeakReference<Object> state = new WeakReference<>(cell.state);
        Api.close(cell);
        cell = null;
        collectUntil(() -> state.get() == null);
    }

    static void testABorrowKeepsAnUnreachableObject() throws Exception {
        Fake fake = new Fake();
        call(sp -> Check.run(() -> {
            Object strong = fake.cell(BOTH, sp);
            WeakReference<Object> cell = new WeakReference<>(strong);
            Cell.acquire(strong, Cell.SHARED, sp);
            strong = null;
            System.gc();
            Check.that(!Cell.release(cell.get(), Cell.SHARED, false, sp));
        }));
        collectUntil(() -> fake.drops.get() == 1);
    }

    static void testGarbageThatIsNotSendWaitsForItsThreadToLeaveRust() throws Exception {
        Fake fake = new Fake();
        call(sp -> Check.run(() -> {
            fake.cell(0, sp);
            collectUntil(() -> ThreadBoundObjects.withGarbage() != null);
            call(inner -> {});
            Check.equal(0, fake.drops.get());
        }));
        Check.same(Thread.currentThread(), fake.droppedOn);
    }

    static void testAnEndedThreadsObjectsGoBeforeItsThreadLocals() throws Throwable {
        List<Long> seen = new ArrayList<>();
        Fake fake = new Fake();
        fake.onDrop = sp -> {
            seen.add(Memory.getLong(Stack.threadLocals(sp)));
            Check.that(!Program.EXITED.contains(4242L));
        };
        new Errand(() -> call(sp -> {
            Memory.putLong(Stack.threadLocals(sp), 4242);
            fake.cell(0, sp);
        })).join();
        collectUntil(() -> Program.EXITED.contains(4242L));
        Check.same("[4242]", seen.toString());
    }

    static void testAnAbandonedCallLeaksOnlyWhatItBorrowed() throws Throwable {
        Fake borrowed = new Fake();
        Fake bystander = new Fake();
        Check.throwsA(RustAbortError.class, new Errand(() -> {
            bystander.cell(0);
            with(borrowed.cell(0), Cell.SHARED, Faults::abort);
        })::join);
        collectUntil(() -> bystander.drops.get() == 1 && Collector.tracked() == 0);
        Check.equal(0, borrowed.drops.get());
    }

    /** Each of these makes several times more garbage than the heaps could hold. */
    static void testGarbageDoesNotFillEitherHeap() throws Exception {
        Check.onThreads(16, () -> {
            for (int i = 0; i < 60_000; i++) {
                litter(BOTH, 0);
            }
        });
        for (int flags : new int[] {BOTH, 0}) {
            for (int i = 0; i < 64; i++) {
                litter(flags, 1 << 20);
            }
        }
        call(sp -> {
            for (int i = 0; i < 64; i++) {
                litter(BOTH, 1 << 20);
            }
        });
        collectUntil(() -> {
            call(sp -> {});
            return PLAIN_DROPS.sum() == 16 * 60_000 + 3 * 64;
        });
        Check.equal(0, Pages.used());
    }
}
