import guest.Guest;
import guest.garbage.Session;
import guest.locks.Locks;
import guest.memory.Memory;
import guest.recursion.Recursion;
import org.rustlang.runtime.RustPanic;

//@ flags: -Xmx48m -Dironjar.heap=96m
public class HeapEdgeTest {
    /** It runs first. Its failure must not be final. */
    public static void aFirstCallOnAFullHeap() throws InterruptedException {
        Guest.class.getName();
        boolean failed = false;
        try {
            Edge.fillHeap();
        } catch (OutOfMemoryError full) {
            try {
                Guest.greet("");
            } catch (OutOfMemoryError expected) {
                failed = true;
            }
        }
        Edge.freeHeap();
        Check.that(failed);
        Check.equal("hello again", Guest.greet("again"));
        // ColdHeapEdgeTest has the time before that.
        for (Thread thread : Thread.getAllStackTraces().keySet()) {
            if (thread.getName().equals("rust-preload")) {
                thread.join();
            }
        }
    }

    public static void firstUsesOnAFullHeapAreNotFinal() {
        Runnable panic = () -> {
            try {
                Guest.panicInlined(false);
            } catch (RustPanic expected) {
                // It has unwound.
            }
        };
        Runnable[] uses = {() -> new Session(1).close(), panic};
        Session.class.getName();
        for (Runnable use : uses) {
            try {
                Edge.fillHeap();
            } catch (OutOfMemoryError full) {
                try {
                    use.run();
                } catch (OutOfMemoryError expected) {
                    // The next one shows that it did no harm.
                }
            }
            Edge.freeHeap();
            use.run();
        }
    }

    public static void callbacksFillTheHeapUnderALock() {
        for (int round = 0; round < 3; round++) {
            try {
                Locks.withCounts(Edge::fillHeap);
                throw new AssertionError();
            } catch (OutOfMemoryError expected) {
                Edge.freeHeap();
            }
            Check.equal(round + 1L, Locks.count("heap"));
        }
        Locks.clearCounts();
    }

    /** The allocator keeps its books on Java's heap. If it abandoned the call, the leak check would show it. */
    public static void javasHeapStaysFullWhileRustAllocates() {
        Runnable idle = () -> {};
        Runnable fill = Edge::fillHeap;
        Runnable runaway = () -> Memory.hold(Long.MAX_VALUE, 1000, idle);
        Check.throwing(OutOfMemoryError.class, runaway::run);
        Runnable[] steps = {() -> Memory.hold(0, 0, fill), fill, runaway};
        Memory.hold(10, 1000, () -> {
            // The first step lets go of the reserve, and the second takes its room.
            for (Runnable step : steps) {
                try {
                    step.run();
                } catch (OutOfMemoryError expected) {
                    // The heap is still full.
                }
            }
            Edge.freeHeap();
        });
        Check.equal("hello again", Guest.greet("again"));
    }

    public static void largeFreesAndRecursionNeedNoJavaHeap() {
        Runnable fill = Edge::fillHeap;
        Runnable[] steps = {() -> Memory.hold(0, 0, fill), fill, () -> Recursion.nestOwning("endless"), fill};
        Check.throwing(StackOverflowError.class, steps[2]::run);
        // More than the runtime keeps for reuse.
        Memory.hold(80, 1 << 20, () -> {
            for (Runnable step : steps) {
                try {
                    step.run();
                } catch (VirtualMachineError expected) {
                    // The heap is still full.
                }
            }
        });
        Edge.freeHeap();
    }

    public static void objectsAreMadeUntilTheHeapIsFull() {
        Object[] made = null;
        try {
            while (true) {
                made = new Object[] {made, new Session(1), new byte[500]};
            }
        } catch (OutOfMemoryError expected) {
            made = null;
        }
        Check.equal("hello again", Guest.greet("again"));
    }
}
