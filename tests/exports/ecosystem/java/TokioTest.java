import ecosystem.timers.Timers;
import java.util.concurrent.CompletableFuture;

/** Tokio's timers and tasks work with no runtime of the user's. */
public final class TokioTest {
    public static void tasksAndTimers() {
        Check.equal(5050, Timers.sumOfTasks(100).join());
        Check.equal(null, Timers.nap(5).join());
        Check.equal(9, Timers.blockingSum());
    }

    public static void aTimeoutCancelsJavasFuture() {
        CompletableFuture<Integer> never = new CompletableFuture<>();
        Check.equal(null, Timers.inTime(never, 10).join());
        Check.that(never.isCancelled());
        Check.equal(
                7,
                Timers.inTime(CompletableFuture.supplyAsync(() -> 7), 600_000).join());
    }
}
