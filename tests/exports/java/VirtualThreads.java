import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import sample.objects.Account;

/** Virtual threads each make an object, wait until all have one, and then make mixed calls. */
public final class VirtualThreads {
    /** Null before JDK 21. The tests are compiled for Java 8. */
    static final Method START = Arrays.stream(Thread.class.getMethods())
            .filter(method -> method.getName().equals("startVirtualThread") && !isPreview())
            .findAny()
            .orElse(null);

    public static void main(String[] arguments) throws Exception {
        System.out.println(callIn(100_000, 10));
    }

    private static boolean isPreview() {
        return Arrays.asList("19", "20").contains(System.getProperty("java.specification.version"));
    }

    /** Every so many threads, one waits inside Rust. It describes the memory in use while they all waited. */
    static String callIn(int count, int period) throws Exception {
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
            START.invoke(null, thread);
        }
        waiting.await();
        String memory = String.format(
                "%d threads waiting, %d inside Rust: Java heap %.0f MB, Rust heap %.0f MB, resident %.0f MB",
                count, count / period, Footprint.javaHeap(), Footprint.rustHeap(), Footprint.resident());
        gate.complete(null);
        for (FutureTask<?> thread : threads) {
            thread.get();
        }
        Check.equal((long) count, shared.intoBalance());
        return memory;
    }
}
