import guest.Guest;
import guest.memory.Memory;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import org.rustlang.runtime.RustPanic;

/** The tests run by name, so the first one starts the library. */
public class StartTest {
    public static void aFailedStartIsNotFinal() throws Exception {
        System.setProperty("java.io.tmpdir", "no such folder");
        System.setProperty("ironjar.heap", "plenty");
        Check.that(Check.throwing(LinkageError.class, () -> Guest.greet("")).getMessage().contains("not a size"));
        System.clearProperty("ironjar.heap");
        Thread caller = Thread.currentThread();
        CompletableFuture<Void> started = new CompletableFuture<>();
        Future<?> interrupts = Check.started(() -> {
            while (!started.isDone()) {
                caller.interrupt();
                Thread.sleep(20);
            }
            return null;
        });
        caller.interrupt();
        Check.equal("hello there", Guest.greet("there"));
        Check.that(caller.isInterrupted());
        started.complete(null);
        while (!interrupts.isDone()) {
            Thread.yield();
        }
        Thread.interrupted();
        Memory.hold(100, 1 << 20, () -> {});
    }

    public static void panicsSayWhereTheyAre() {
        for (boolean isResumed : new boolean[] {false, true}) {
            RustPanic panic = Check.throwing(RustPanic.class, () -> Guest.panicInlined(isResumed));
            StackTraceElement top = panic.getStackTrace()[0];
            Check.equal("lib.rs:" + panic.getMessage(), top.getFileName() + ":" + top.getLineNumber());
        }
    }

    public static void volatileLoadsAreRepeated() {
        Check.that(Guest.spinOnVolatile(address -> Check.started(() -> {
            Thread.sleep(1500);
            Guest.setVolatile(address);
            return null;
        })));
    }
}
