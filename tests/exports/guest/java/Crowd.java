import guest.memory.Memory;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.function.Consumer;

/** Many threads wait inside Rust at once. */
public final class Crowd {
    private Crowd() {}

    /** 100,000 virtual threads, each of which holds 1 KB. */
    public static void main(String[] arguments) throws Exception {
        waitInside(100_000, false, wait -> Memory.hold(1, 1024, wait), () -> report("100,000 waiting"));
        System.gc();
        report("afterwards");
    }

    private static void report(String when) {
        System.out.printf(
                "%s: Rust heap %.0f MB, Java heap %.0f MB, resident %.0f MB%n",
                when, Footprint.rustHeap(), Footprint.javaHeap(), Footprint.resident());
    }

    static void waitInside(int count, boolean mayBePlatform, Consumer<Runnable> call, Runnable meanwhile)
            throws Exception {
        CountDownLatch inside = new CountDownLatch(count);
        CompletableFuture<Void> gate = new CompletableFuture<>();
        List<FutureTask<?>> calls = new ArrayList<>();
        while (calls.size() < count) {
            FutureTask<?> task = new FutureTask<>(() -> {
                try {
                    call.accept(() -> {
                        inside.countDown();
                        gate.join();
                    });
                } finally {
                    // A call that fails must not leave the rest waiting.
                    inside.countDown();
                }
            }, null);
            calls.add(task);
            if (Virtual.START == null && mayBePlatform) {
                new Thread(task).start();
            } else {
                Virtual.START.invoke(null, task);
            }
        }
        inside.await();
        meanwhile.run();
        gate.complete(null);
        for (FutureTask<?> task : calls) {
            task.get();
        }
    }
}
