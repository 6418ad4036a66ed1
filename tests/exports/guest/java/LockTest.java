import static guest.locks.Fate.*;
import static guest.locks.Locks.*;

import guest.locks.Fate;
import guest.locks.Pair;
import guest.threads.Threads;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import org.rustlang.runtime.RustAbortError;
import org.rustlang.runtime.RustPanic;

/** Abandoned calls leak, so this class runs without the leak check. */
public class LockTest {
    private static final Fate[] FAULTS = {Overflows, Aborts};

    static void strike(Fate fate, Check.Action action) {
        Check.equal(
                fate == Aborts ? RustAbortError.class : StackOverflowError.class,
                Check.throwing(Error.class, action).getClass());
    }

    static void refused(Check.Action action) {
        Check.that(Check.throwing(RustPanic.class, action).getMessage().contains("half updated"));
    }

    static void refused(Future<?> call) {
        refused(() -> {
            throw (Exception) Check.throwing(ExecutionException.class, call::get).getCause();
        });
    }

    static Future<?> started(Runnable call) {
        return Check.started(java.util.concurrent.Executors.callable(call));
    }

    public static void aMutexDiesWithItsHolder() throws Exception {
        for (int index = 0; index < FAULTS.length; index++) {
            int lock = index;
            CompletableFuture<Void> isWaiting = new CompletableFuture<>();
            Future<?> onCondition = started(() -> awaitCondition(lock, () -> isWaiting.complete(null)));
            isWaiting.get();
            Future<?>[] waiters = new Future<?>[3];
            strike(FAULTS[lock], () -> holdMutex(lock, FAULTS[lock], () -> {
                java.util.Arrays.setAll(waiters, i -> started(() -> holdMutex(lock, Returns, () -> {})));
                java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);
            }));
            for (Future<?> waiter : waiters) {
                refused(waiter);
            }
            refused(onCondition);
            refused(() -> holdMutex(lock, Returns, () -> {}));
            refused(() -> tryMutex(lock));
            Check.that(tryMutex(7));
        }
    }

    public static void anOuterCallsLockOutlivesAnInnerOverflow() {
        holdMutex(2, Returns, () -> strike(Overflows, () -> holdRead(6, Overflows)));
        Check.that(tryMutex(2));
        strike(Overflows, () -> countWhileUnwinding("drop"));
        Check.equal(2L, count("drop"));
    }

    public static void aWriteLockDiesWithItsHolder() {
        for (int index = 0; index < FAULTS.length; index++) {
            int lock = index;
            strike(FAULTS[lock], () -> holdWrite(lock, FAULTS[lock]));
            refused(() -> holdWrite(lock, Returns));
            refused(() -> holdRead(lock, Returns));
        }
    }

    public static void aReaderHarmsNoData() {
        strike(Overflows, () -> holdRead(2, Overflows));
        holdWrite(2, Returns);
        strike(Aborts, () -> holdRead(2, Aborts));
        refused(() -> holdWrite(2, Returns));
        holdRead(2, Returns);
    }

    public static void anInitialiserIsTriedAgain() {
        for (int index = 0; index < FAULTS.length; index++) {
            int once = index;
            strike(FAULTS[once], () -> initialise(once, FAULTS[once]));
            Check.equal(7, initialise(once, Returns));
        }
    }

    public static void stdoutOutlivesItsHolder() throws Exception {
        for (Fate fate : FAULTS) {
            strike(fate, () -> holdStdout(fate));
            started(() -> holdStdout(Returns)).get();
            holdStdout(Returns);
        }
    }

    public static void anOverflowEndsOnlyTheObjectThatItWasChanging() {
        Pair pair = new Pair();
        strike(Overflows, () -> pair.isLevel(Overflows));
        Check.that(pair.isLevel(Returns));
        strike(Overflows, () -> pair.advance(Overflows));
        Check.throwing(IllegalStateException.class, () -> pair.isLevel(Returns));
    }

    public static void whoeverWaitsForAThreadIsTold() {
        Check.throwing(RustPanic.class, () -> Threads.inScope(Overflows));
        Check.that(!Threads.joined(Overflows) && !Threads.throughChannel(Overflows));
        strike(Aborts, () -> Threads.inScope(Aborts));
        strike(Aborts, () -> Threads.throughChannel(Aborts));
        Check.throwing(RustPanic.class, () -> Threads.joined(Aborts));
        Threads.inScope(Returns);
        Check.that(Threads.joined(Returns) && Threads.throughChannel(Returns));
    }
}
