package ironjar.rt;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.LongAdder;
import java.util.function.BooleanSupplier;
import java.util.function.LongConsumer;
import java.util.function.ToLongBiFunction;

/** Stands for a Rust object, and for the code that the macros generate. A negative address is only a size. */
final class Fake {
    static final int BOTH = Cell.SEND | Cell.SYNC;
    static final LongAdder PLAIN_DROPS = new LongAdder();

    private static final Map<Long, Fake> LIVE = new ConcurrentHashMap<>();
    private static final AtomicLong ADDRESSES = new AtomicLong();

    final long address = ADDRESSES.incrementAndGet();
    final AtomicInteger drops = new AtomicInteger();
    volatile Thread droppedOn;
    volatile LongConsumer onDrop = sp -> {};
    ToLongBiFunction<long[], Long> body;

    Object cell(int flags) {
        Object[] cell = {null};
        call(sp -> cell[0] = cell(flags, sp));
        return cell[0];
    }

    Object cell(int flags, long sp) {
        LIVE.put(address, this);
        return Cell.create(address, flags, sp);
    }

    /** Makes an object that owns so much of the heap, and leaves it to the collector. */
    static void litter(int flags, long size) {
        call(sp -> {
            long block = size == 0 ? 0 : Pages.allocate(size, false, false, sp);
            Check.that(size == 0 || block != 0);
            if (block != 0) {
                Memory.putLong(block, size);
            }
            Cell.create(-block, flags, sp);
        });
    }

    static void free(long address, long sp) {
        if (address <= 0) {
            if (address < 0) {
                Pages.free(-address, Memory.getLong(-address), sp);
            }
            PLAIN_DROPS.increment();
            return;
        }
        Fake fake = LIVE.get(address);
        fake.droppedOn = Thread.currentThread();
        try {
            fake.onDrop.accept(sp);
        } finally {
            fake.drops.incrementAndGet();
        }
    }

    static long call(Object cell, long[] words, long sp) {
        long[] result = {0};
        borrow(cell, Cell.EXCLUSIVE, sp, () -> result[0] = LIVE.get(Cell.address(cell)).body.applyAsLong(words, sp));
        return result[0];
    }

    static void call(LongConsumer function) {
        Program.call(sp -> {
            function.accept(sp);
            return 0;
        });
    }

    /** A method call. An Error abandons it, and anything else unwinds. */
    static void with(Object cell, int mode, Check.Action body) {
        call(sp -> borrow(cell, mode, sp, body));
    }

    static void use(Object cell, int mode) {
        with(cell, mode, () -> {});
    }

    static void lease(Object cell, int mode) {
        call(sp -> unwinding(sp, () -> Cell.acquire(cell, mode | Cell.LEASE, sp)));
    }

    static void borrow(Object cell, int mode, long sp, Check.Action body) {
        unwinding(sp, () -> Cell.acquire(cell, mode, sp));
        try {
            unwinding(sp, body);
        } catch (Unwind panic) {
            release(cell, mode, false, sp);
            throw panic;
        }
        Stack.resume(sp);
        release(cell, mode, mode == Cell.MOVE, sp);
    }

    static void release(Object cell, int mode, boolean moved, long sp) {
        if (Cell.release(cell, mode, moved, sp)) {
            free(Cell.address(cell), sp);
        }
    }

    static void unwinding(long sp, Check.Action body) {
        try {
            Check.run(body);
        } catch (RuntimeException thrown) {
            throw Reflection.rethrow(Stack.unwindWith(thrown, sp));
        }
    }

    static void refused(String reason, Check.Action action) {
        String message = Check.throwsA(IllegalStateException.class, action).getMessage();
        Check.same(reason, message.contains(reason) ? reason : message);
    }

    static void eventually(BooleanSupplier condition) throws InterruptedException {
        for (int i = 0; !condition.getAsBoolean(); i++) {
            Check.that(i < 30_000);
            Thread.sleep(1);
        }
    }

    /** An action on a thread of its own. */
    static final class Errand {
        final Thread thread;
        private final FutureTask<Void> future;

        Errand(Check.Action action) {
            future = new FutureTask<>(() -> Check.run(action), null);
            thread = new Thread(future);
            thread.setDaemon(true);
            thread.start();
        }

        /** Returns once it waits for a cell. */
        Errand blocked() throws InterruptedException {
            eventually(() -> java.util.concurrent.locks.LockSupport.getBlocker(thread) instanceof BorrowQueue);
            return this;
        }

        void join() throws Throwable {
            thread.join();
            try {
                future.get();
            } catch (ExecutionException failed) {
                throw failed.getCause();
            }
        }
    }
}
