import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.rustlang.runtime.RustFuture;
import org.rustlang.runtime.RustPanic;
import org.rustlang.runtime.RustStream;
import tasks.Refusal;
import tasks.RefusalException;
import tasks.Tasks;
import tasks.callbacks.Callbacks;
import tasks.callbacks.Echo;
import tasks.census.Census;
import tasks.gates.Gate;
import tasks.objects.Client;
import tasks.objects.Job;
import tasks.objects.User;
import tasks.streams.Streams;

/** Futures and streams, with no Kotlin library on the class path. */
public final class FutureTest {
    public static void kotlinIsAbsent() {
        Check.throwing(ClassNotFoundException.class, () -> Class.forName("kotlin.Unit"));
    }

    public static void results() {
        RustFuture<Integer> ready = Tasks.ready(4);
        Check.that(ready.isDone());
        Check.equal(4, ready.join());
        Check.equal(null, Tasks.nap(1).join());
        Check.equal("a-b", Tasks.joinedLater(Arrays.asList("a", "b"), "-").join());
        Check.equal(-3L, Tasks.unsignedLater(2).join());
        Check.equal(null, Tasks.maybeLater(null).join());
        Check.equal(9L, Tasks.fromAThread(9).join());
        Check.equal(8, Tasks.plusOne(Tasks.boxed(7)).join());
        Check.equal(5, new Job.Add(2, 3).run().join());
    }

    public static void anArrayIsWrittenBackAtTheEnd() {
        int[] values = {1, 2};
        Tasks.reverseLater(values).join();
        Check.equal("[2, 1]", Arrays.toString(values));
    }

    public static void failures() {
        for (boolean pauses : new boolean[] {false, true}) {
            Throwable refusal = failureOf(Tasks.refuse(3, pauses));
            Check.equal(3, ((RefusalException) refusal).getError().code);
            Check.that(((RustPanic) failureOf(Tasks.explode(pauses))).getMessage().contains("boom"));
        }
        Check.that(failureOf(Tasks.joinPanicking()) instanceof RustPanic);
        Check.throwing(NullPointerException.class, () -> Tasks.joinedLater(null, ""));
        Check.equal(0L, Census.liveWitnesses());
    }

    public static void aPendingFutureIsNotPolled() throws Exception {
        try (Gate gate = new Gate()) {
            RustFuture<Integer> passing = gate.pass();
            Thread.sleep(50);
            Check.equal(1, gate.polls());
            gate.open(6);
            Check.equal(6, passing.join());
            Check.equal(2, gate.polls());
        }
    }

    public static void cancellingDropsTheFuture() {
        RustFuture<Void> nap = Tasks.nap(3_600_000);
        Check.equal(1L, Census.liveWitnesses());
        Check.that(nap.cancel(false));
        Check.equal(0L, Census.liveWitnesses());
        Check.throwing(CancellationException.class, nap::join);

        CompletableFuture<Integer> awaited = new CompletableFuture<>();
        Tasks.plusOne(awaited).cancel(false);
        Check.that(awaited.isCancelled());
    }

    /** E9. */
    public static void cancellingFreesAnAsyncLock() {
        try (Client client = new Client("c"); Gate shut = new Gate(); Gate open = new Gate()) {
            open.open(0);
            RustFuture<Integer> holder = client.visit(shut);
            RustFuture<Integer> waiter = client.visit(open);
            Check.that(!waiter.isDone());
            holder.cancel(false);
            Check.equal(1, waiter.join());
        }
    }

    public static void aBorrowLastsAsLongAsTheFuture() {
        try (Gate gate = new Gate()) {
            Client client = Client.connect("old").join();
            RustFuture<Void> renaming = client.rename("new", gate);
            Check.throwing(IllegalStateException.class, () -> client.fetch(1));
            gate.open(0);
            renaming.join();
            gate.shut();
            RustFuture<String> name = client.nameAfter(gate);
            client.close();
            Check.equal(2L, Census.liveWitnesses());
            gate.open(0);
            Check.equal("new", name.join());
            Check.equal(0L, Census.liveWitnesses());
        }
    }

    /** E2. */
    public static void anAsyncCloseIsReachable() {
        Client client = new Client("c");
        Check.equal("hello, c-2", client.fetch(2).thenCompose(User::greeting).join());
        Check.equal("c", client.close_().join());
        Check.equal(0L, Census.liveWitnesses());
    }

    public static void theExecutorAndTheFuturesCrate() {
        Check.equal(8 * 5050L, Tasks.sumOfSpawned(8, 100).join());
        Check.equal(3 * 55L, Tasks.blockingSum(3, 10));
        Check.that(Tasks.shortNapWins().join());
        Tasks.abortSpawned().join();
    }

    public static void streams() {
        Streams.takeCountMade();
        try (Stream<Integer> naturals = Streams.naturals().stream()) {
            Check.equal(Arrays.asList(0, 1, 2), naturals.limit(3).collect(Collectors.toList()));
        }
        Check.equal(3, Streams.takeCountMade());

        List<Number> seen = new ArrayList<>();
        Streams.upTo(100_000).forEachAsync(seen::add).join();
        Check.equal(100_000, seen.size());
        seen.clear();
        Check.that(failureOf(Streams.refusingThird().forEachAsync(seen::add)) instanceof RefusalException);
        Check.equal(Arrays.asList(0, 1), seen);
        Streams.silent().forEachAsync(item -> {}).cancel(false);

        try (Client client = new Client("abc"); RustStream<String> letters = client.letters()) {
            Check.equal(Arrays.asList("a", "b"), Streams.firstOf(letters, 2).join());
        }
        Check.equal(0L, Census.liveWitnesses());
    }

    public static void javaImplementsWithFutures() {
        List<String> keys = Arrays.asList("a", "");
        RustFuture<List<String>> loaded = Callbacks.loadAll(key -> CompletableFuture.supplyAsync(() -> {
            if (key.isEmpty()) {
                throw new RefusalException(new Refusal(4));
            }
            return key + "!";
        }), keys);
        Check.equal(Arrays.asList("a!a!", "refused with 4"), loaded.join());

        RuntimeException own = new RuntimeException();
        Check.same(own, failureOf(Callbacks.loadAll(key -> CompletableFuture.supplyAsync(() -> {
            throw own;
        }), keys)));

        CompletableFuture<String> never = new CompletableFuture<>();
        Check.equal(null, Callbacks.loadInTime(key -> never, 1).join());
        Check.that(never.isCancelled());

        try (Echo echo = new Echo()) {
            Check.equal("xx", echo.loadTwice("x").toCompletableFuture().join());
            Check.equal(Collections.singletonList("yy"), Callbacks.loadAll(echo, Arrays.asList("y")).join());
        }
        Check.equal(12, Callbacks.applyTwice(value -> CompletableFuture.supplyAsync(() -> 2 * value), 3).join());
    }

    private static Throwable failureOf(CompletableFuture<?> future) {
        return Check.throwing(CompletionException.class, future::join).getCause();
    }
}
