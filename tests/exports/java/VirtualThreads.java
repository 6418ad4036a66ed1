import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import sample.objects.Account;

/** Virtual threads each make an object, wait until all have one, and then make mixed calls. */
final class VirtualThreads {
    /** Every so many threads, one waits inside Rust. */
    static void callIn(int count, int period) throws Exception {
        Account shared = new Account(0);
        CountDownLatch waiting = new CountDownLatch(count);
        CompletableFuture<Void> gate = new CompletableFuture<>();
        Runnable await = () -> {
            waiting.countDown();
            gate.join();
        };
        List<FutureTask<?>> threads = new ArrayList<>();
        for (int index = 0; index < count; index++) {
            int number = index;
            FutureTask<?> thread = new FutureTask<>(() -> {
                try {
                    Account own = new Account(-number);
                    if (number % period == 0) {
                        own.whileReading(await);
                    } else {
                        await.run();
                    }
                    Check.equal((long) -number, own.balance());
                } finally {
                    // A thread that fails must not leave the rest waiting.
                    waiting.countDown();
                }
                MixedCalls.turn(number, shared);
                return null;
            });
            threads.add(thread);
            Virtual.START.invoke(null, thread);
        }
        waiting.await();
        gate.complete(null);
        for (FutureTask<?> thread : threads) {
            thread.get();
        }
        Check.equal((long) count, shared.intoBalance());
    }
}
