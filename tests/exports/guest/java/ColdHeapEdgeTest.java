import guest.locks.Locks;
import org.rustlang.runtime.RustPanic;

/** The heap fills before the classes are loaded. It runs without the leak check, as the call may be abandoned. */
//@ flags: -Xmx48m
public class ColdHeapEdgeTest {
    public static void theLockIsFreeOrDeadButNeverHeld() {
        try {
            Locks.withCounts(Edge::fillHeap);
            throw new AssertionError();
        } catch (OutOfMemoryError expected) {
            Edge.freeHeap();
        }
        try {
            Check.equal(1L, Locks.count("cold"));
        } catch (RustPanic refusal) {
            Check.that(refusal.getMessage().contains("was abandoned"));
        }
    }
}
