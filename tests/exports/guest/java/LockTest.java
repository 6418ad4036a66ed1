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
    private static final Fate[] FAULTS = {OVERFLOWS, ABORTS};

    static void strike(Fate fate, Check.Action action) {
        Check.equal(
                fate == ABORTS ? RustAbortError.class : StackOverflowError.class,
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
                java.util.Arrays.setAll(waiters, i -> started(() -> holdMutex(lock, RETURNS, () -> {})));
                java.util.concurrent.locks.LockSupport.parkNanos(50_000_000);
            }));
            for (Future<?> waiter : waiters) {
                refused(waiter);
            }
            refused(onCondition);
            refused(() -> holdMutex(lock, RETURNS, () -> {}));
            refused(() -> tryMutex(lock));
            Check.that(tryMutex(7));
        }
    }

    public static void anOuterCallsLockOutlivesAnInnerOverflow() {
        holdMutex(2, RETURNS, () -> strike(OVERFLOWS, () -> holdRead(6, OVERFLOWS)));
        Check.that(tryMutex(2));
        strike(OVERFLOWS, () -> countWhileUnwinding("drop"));
        Check.equal(2L, count("drop"));
    }

    public static void aWriteLockDiesWithItsHolder() {
        for (int index = 0; index < FAULTS.length; index++) {
            int lock = index;
            strike(FAULTS[lock], () -> holdWrite(lock, FAULTS[lock]));
            refused(() -> holdWrite(lock, RETURNS));
            refused(() -> holdRead(lock, RETURNS));
        }
    }

    public static void aReaderHarmsNoData() {
        strike(OVERFLOWS, () -> holdRead(2, OVERFLOWS));
        holdWrite(2, RETURNS);
        strike(ABORTS, () -> holdRead(2, ABORTS));
        refused(() -> holdWrite(2, RETURNS));
        holdRead(2, RETURNS);
    }

    public static void anInitialiserIsTriedAgain() {
        for (int index = 0; index < FAULTS.length; index++) {
            int once = index;
            strike(FAULTS[once], () -> initialise(once, FAULTS[once]));
            Check.equal(7, initialise(once, RETURNS));
        }
    }

    public static void stdoutOutlivesItsHolder() throws Exception {
        for (Fate fate : FAULTS) {
            strike(fate, () -> holdStdout(fate));
            started(() -> holdStdout(RETURNS)).get();
            holdStdout(RETURNS);
        }
    }

    public static void anOverflowEndsOnlyTheObjectThatItWasChanging() {
        Pair pair = new Pair();
        strike(OVERFLOWS, () -> pair.isLevel(OVERFLOWS));
        Check.that(pair.isLevel(RETURNS));
        strike(OVERFLOWS, () -> pair.advance(OVERFLOWS));
        Check.throwing(IllegalStateException.class, () -> pair.isLevel(RETURNS));
    }

    public static void whoeverWaitsForAThreadIsTold() {
        Check.throwing(RustPanic.class, () -> Threads.inScope(OVERFLOWS));
        Check.that(!Threads.joined(OVERFLOWS) && !Threads.throughChannel(OVERFLOWS));
        strike(ABORTS, () -> Threads.inScope(ABORTS));
        strike(ABORTS, () -> Threads.throughChannel(ABORTS));
        Check.throwing(RustPanic.class, () -> Threads.joined(ABORTS));
        Threads.inScope(RETURNS);
        Check.that(Threads.joined(RETURNS) && Threads.throughChannel(RETURNS));
    }
}
