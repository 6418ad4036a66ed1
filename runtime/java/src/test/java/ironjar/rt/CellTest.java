package ironjar.rt;

import static ironjar.rt.Cell.*;
import static ironjar.rt.Fake.*;

import host.Foreign;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.atomic.AtomicInteger;
import org.rustlang.runtime.RustAbortError;
import org.rustlang.runtime.RustPanic;

final class CellTest {
    /** A thread that stays inside a borrow until told to go on. */
    private static final class Holder {
        private final CountDownLatch goesOn = new CountDownLatch(1);
        private final Errand task;

        Holder(Object cell, int mode, Check.Action then) throws InterruptedException {
            CountDownLatch isInside = new CountDownLatch(1);
            task = new Errand(() -> with(cell, mode, () -> {
                isInside.countDown();
                goesOn.await();
                then.run();
            }));
            isInside.await();
        }

        Holder(Object cell, int mode) throws InterruptedException {
            this(cell, mode, () -> {});
        }

        void finish() throws Throwable {
            goesOn.countDown();
            task.join();
        }
    }

    private static void abort() {
        throw new RustAbortError("test");
    }

    static void testCloseAndMoveEndAnObjectOnce() {
        Fake closed = new Fake();
        Object cell = closed.cell(BOTH | 256);
        Check.equal(BOTH | 256, flags(cell));
        Api.close(cell);
        Api.close(cell);
        refused("is closed", () -> use(cell, SHARED));
        Check.equal(1, closed.drops.get());

        Fake moved = new Fake();
        Object other = moved.cell(BOTH);
        with(other, MOVE, () -> Api.close(other));
        Api.close(other);
        refused("was moved", () -> use(other, SHARED));
        Check.equal(1, moved.drops.get());
        Check.throwsA(LinkageError.class, () -> Api.close("cell"));
    }

    static void testAPanicInDropComesOutOfClose() {
        Fake fake = new Fake();
        fake.onDrop = sp -> unwinding(sp, () -> { throw new RustPanic("drop"); });
        Object cell = fake.cell(BOTH);
        Check.throwsA(RustPanic.class, () -> Api.close(cell));
        Api.close(cell);
        Check.equal(1, fake.drops.get());
    }

    static void testCloseDuringACall() throws Throwable {
        Fake fake = new Fake();
        Object cell = fake.cell(BOTH);
        Holder holder = new Holder(cell, EXCLUSIVE);
        Errand waiter = new Errand(() -> use(cell, SHARED)).blocked();
        Api.close(cell);
        refused("is closed", waiter::join);
        Check.equal(0, fake.drops.get());
        holder.finish();
        Check.equal(1, fake.drops.get());
    }

    static void testReentrantBorrows() {
        for (int flags : new int[] {0, SEND, SYNC, BOTH}) {
            Object cell = new Fake().cell(flags);
            nest(cell, 20);
            with(cell, EXCLUSIVE, () -> refused("borrowed mutably", () -> use(cell, SHARED)));
            use(cell, EXCLUSIVE);
        }
    }

    /** Deep enough to need spare stacks. */
    private static void nest(Object cell, int depth) {
        if (depth > 0) {
            with(cell, SHARED, () -> nest(cell, depth - 1));
        } else {
            refused("already borrowed", () -> use(cell, EXCLUSIVE));
        }
    }

    static void testThreadRules() throws Throwable {
        Object local = new Fake().cell(SYNC);
        refused("not Send", new Errand(() -> use(local, SHARED))::join);
        refused("not Send", new Errand(() -> Api.close(local))::join);
        use(local, EXCLUSIVE);

        Object sync = new Fake().cell(BOTH);
        with(sync, SHARED, () -> new Errand(() -> use(sync, SHARED)).join());

        Object send = new Fake().cell(SEND);
        Holder holder = new Holder(send, SHARED, () -> use(send, SHARED));
        Errand second = new Errand(() -> use(send, SHARED)).blocked();
        holder.finish();
        second.join();
    }

    private static void awaitReservation(Object cell) throws InterruptedException {
        eventually(() -> (((Cell) cell).state.bits & CellState.RESERVED) != 0);
    }

    static void testAQueuedWriterStopsNewReadersButNotNestedOnes() throws Throwable {
        Object cell = new Fake().cell(BOTH);
        StringBuffer order = new StringBuffer();
        Holder holder = new Holder(cell, SHARED, () -> with(cell, SHARED, () -> order.append("nested ")));
        Errand writer = new Errand(() -> {
            Thread.currentThread().interrupt();
            with(cell, EXCLUSIVE, () -> order.append("writer "));
            Check.that(Thread.interrupted());
        });
        awaitReservation(cell);
        Errand reader = new Errand(() -> with(cell, SHARED, () -> order.append("reader"))).blocked();
        holder.finish();
        writer.join();
        reader.join();
        Check.same("nested writer reader", order.toString());
    }

    static void testOneThreadOfACycleGivesUp() throws Throwable {
        for (int round = 0; round < 20; round++) {
            Object[] cells = {new Fake().cell(BOTH), new Fake().cell(SEND), new Fake().cell(BOTH)};
            int[] modes = {EXCLUSIVE, SHARED, EXCLUSIVE};
            CyclicBarrier allHold = new CyclicBarrier(3);
            AtomicInteger seats = new AtomicInteger();
            AtomicInteger deadlocks = new AtomicInteger();
            Check.onThreads(3, () -> {
                int seat = seats.getAndIncrement();
                with(cells[seat], modes[seat], () -> {
                    allHold.await();
                    try {
                        use(cells[(seat + 1) % 3], SHARED);
                    } catch (IllegalStateException refusal) {
                        Check.that(refusal.getMessage().contains("deadlock"));
                        deadlocks.incrementAndGet();
                    }
                });
            });
            Check.equal(1, deadlocks.get());
        }
    }

    static void testACycleThroughAQueueIsNoDeadlock() throws Throwable {
        Object read = new Fake().cell(BOTH);
        Object written = new Fake().cell(BOTH);
        Holder reader = new Holder(read, SHARED, () -> use(written, EXCLUSIVE));
        Errand writer = new Errand(() -> use(read, EXCLUSIVE));
        awaitReservation(read);
        Errand late = new Errand(() -> with(written, EXCLUSIVE, () -> use(read, SHARED))).blocked();
        reader.finish();
        late.join();
        writer.join();
    }

    static void testLeases() throws Throwable {
        Fake fake = new Fake();
        Object cell = fake.cell(BOTH);
        lease(cell, EXCLUSIVE);
        refused("iterator", () -> use(cell, SHARED));
        new Errand(() -> call(sp -> Cell.release(cell, EXCLUSIVE | LEASE, false, sp))).join();

        Holder holder = new Holder(cell, SHARED, () -> lease(cell, SHARED));
        Errand writer = new Errand(() -> use(cell, EXCLUSIVE)).blocked();
        holder.finish();
        refused("iterator", writer::join);
        use(cell, SHARED);
        Api.close(cell);
        Check.equal(0, fake.drops.get());
        call(sp -> Check.that(Cell.release(cell, LEASE, false, sp)));

        Object send = new Fake().cell(SEND);
        lease(send, SHARED);
        use(send, SHARED);
        refused("not Sync", new Errand(() -> use(send, SHARED))::join);
    }

    static void testALeaseThatEndsElsewhereLeavesTheDropToItsThread() throws Throwable {
        Fake fake = new Fake();
        Object cell = fake.cell(0);
        lease(cell, SHARED);
        Api.close(cell);
        new Errand(() -> call(sp -> Check.that(!Cell.release(cell, LEASE, false, sp)))).join();
        Check.equal(0, fake.drops.get());
        call(sp -> {});
        Check.same(Thread.currentThread(), fake.droppedOn);
    }

    static void testAbandonmentPoisonsEveryBorrowOfTheThread() throws Throwable {
        Fake fake = new Fake();
        Object outer = fake.cell(BOTH);
        Object inner = new Fake().cell(BOTH);
        Holder holder = new Holder(outer, SHARED, () -> Foreign.swallow(() -> with(inner, EXCLUSIVE, CellTest::abort)));
        Errand first = new Errand(() -> use(outer, EXCLUSIVE)).blocked();
        Errand second = new Errand(() -> use(outer, EXCLUSIVE)).blocked();
        Check.throwsA(RustAbortError.class, holder::finish);
        refused("abandoned", first::join);
        refused("abandoned", second::join);
        refused("abandoned", () -> use(outer, SHARED));
        refused("abandoned", () -> use(inner, SHARED));
        Api.close(outer);
        Check.equal(0, fake.drops.get());
    }

    static void testLoans() throws Throwable {
        Fake fake = new Fake();
        call(sp -> Check.run(() -> {
            Object loan = fake.cell(LOAN | BOTH, sp);
            use(loan, EXCLUSIVE);
            refused("cannot be moved", () -> use(loan, MOVE));
            Holder holder = new Holder(loan, EXCLUSIVE);
            Thread lender = Thread.currentThread();
            AtomicInteger waits = new AtomicInteger();
            Errand finisher = new Errand(() -> {
                eventually(() -> java.util.concurrent.locks.LockSupport.getBlocker(lender) instanceof BorrowQueue);
                waits.incrementAndGet();
                holder.finish();
            });
            revoke(loan, sp);
            Check.equal(1, waits.get());
            finisher.join();
            refused("only lent", () -> use(loan, SHARED));

            Object view = fake.cell(LOAN | READ_ONLY | SEND, sp);
            refused("shared reference", () -> use(view, EXCLUSIVE));
            refused("not Sync", new Errand(() -> use(view, SHARED))::join);
            with(view, SHARED, () -> Api.close(view));
            refused("is closed", () -> use(view, SHARED));
            revoke(view, sp);

            Object syncView = fake.cell(LOAN | READ_ONLY | SYNC, sp);
            new Errand(() -> use(syncView, SHARED)).join();
            revoke(syncView, sp);
            Check.equal(0, Stack.of(sp).objectCount);
        }));
        Check.equal(0, fake.drops.get());
    }

    static void testALoanThatCannotComeBackAbandonsItsLender() throws Throwable {
        Object[] loan = {null};
        Check.throwsA(RustAbortError.class, () -> call(sp -> {
            lease(loan[0] = new Fake().cell(LOAN | BOTH, sp), SHARED);
            revoke(loan[0], sp);
        }));
        refused("abandoned", () -> use(loan[0], SHARED));

        Throwable thrown = Check.throwsA(RustAbortError.class, () -> call(sp -> {
            Object lent = new Fake().cell(LOAN | BOTH, sp);
            Check.throwsA(RustAbortError.class, new Errand(() -> with(lent, SHARED, CellTest::abort))::join);
            revoke(lent, sp);
        }));
        Check.that(thrown.getMessage().contains("was abandoned"));
    }

    static void testTheBorrowerGivesUpWhenItsLenderClosesACycle() throws Throwable {
        Object owner = new Fake().cell(BOTH);
        Errand[] borrower = {null};
        with(owner, EXCLUSIVE, () -> call(sp -> Check.run(() -> {
            Object loan = new Fake().cell(LOAN | BOTH, sp);
            borrower[0] = new Errand(() -> with(loan, SHARED, () -> use(owner, SHARED))).blocked();
            revoke(loan, sp);
        })));
        refused("deadlock", borrower[0]::join);
    }

    /** Counters that know nothing of cells check that no two borrows conflict, and that each Drop runs once. */
    static void testRandomBorrowsAndCloses() throws Throwable {
        for (int round = 0; round < 20; round++) {
            List<Fake> fakes = new ArrayList<>();
            Object[] cells = new Object[3];
            AtomicInteger[] users = new AtomicInteger[cells.length];
            for (int i = 0; i < cells.length; i++) {
                AtomicInteger inside = users[i] = new AtomicInteger();
                fakes.add(new Fake());
                fakes.get(i).onDrop = sp -> Check.equal(0, inside.getAndSet(-1_000_000));
                cells[i] = fakes.get(i).cell(i == 0 ? SEND : BOTH);
            }
            AtomicInteger seeds = new AtomicInteger(100 * round);
            Check.onThreads(6, () -> {
                Random random = new Random(seeds.incrementAndGet());
                for (int step = 0; step < 300; step++) {
                    borrowAtRandom(random, cells, users, 2);
                }
                Api.close(cells[random.nextInt(cells.length)]);
            });
            for (int i = 0; i < cells.length; i++) {
                Api.close(cells[i]);
                Check.equal(1, fakes.get(i).drops.get());
            }
        }
    }

    private static void borrowAtRandom(Random random, Object[] cells, AtomicInteger[] users, int depth) {
        int index = random.nextInt(cells.length);
        int weight = random.nextInt(3) == 0 ? -1000 : 1;
        try {
            with(cells[index], weight < 0 ? EXCLUSIVE : SHARED, () -> {
                int before = users[index].getAndAdd(weight);
                Check.that(weight < 0 ? before == 0 : before >= 0);
                if (random.nextInt(50) == 0) {
                    Thread.yield();
                }
                if (depth > 0 && random.nextBoolean()) {
                    borrowAtRandom(random, cells, users, depth - 1);
                }
                users[index].addAndGet(-weight);
            });
        } catch (IllegalStateException refusal) {
            Check.that(refusal.getMessage().matches(".*(is closed|already borrowed|deadlock).*"));
        }
    }

    static void testVirtualThreadsTakeTurns() throws Throwable {
        if (Settings.jdk() < 21) {
            return;
        }
        Object cell = new Fake().cell(SEND);
        int[] count = {0};
        Runnable increment = () -> with(cell, EXCLUSIVE, () -> {
            int seen = count[0];
            Thread.yield();
            count[0] = seen + 1;
        });
        List<Thread> threads = new ArrayList<>();
        for (int i = 0; i < 2000; i++) {
            threads.add((Thread) Thread.class.getMethod("startVirtualThread", Runnable.class).invoke(null, increment));
        }
        for (Thread thread : threads) {
            thread.join();
        }
        Check.equal(2000, count[0]);
    }
}
