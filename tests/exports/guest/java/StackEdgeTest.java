import guest.Guest;
import guest.function.IntObjToObjFunction;
import guest.garbage.Session;
import guest.locks.Fate;
import guest.locks.Locks;
import guest.locks.Pair;
import guest.recursion.Recursion;
import org.rustlang.runtime.RustPanic;

/**
 * Every call is first made with all but no stack. An abandoned one would leak, and leave its lock dead. The stack is
 * small, as the JVM walks all of it at each overflow.
 */
//@ flags: -Xss320k
public class StackEdgeTest {
    private static long counted;

    public static void callsStartOnlyWhenTheyCanFinish() {
        // The JVM would fail these classes of the test's own for good.
        Fate returns = Fate.RETURNS;
        IntObjToObjFunction<String, String> visitor = (depth, word) -> word;
        Runnable idle = () -> {};
        for (int round = 0; round < 6; round++) {
            Check.that(Edge.ofTheStack(() -> counted = Locks.count("edge")) > 0);
            Check.equal(round + 1L, counted);
            Edge.ofTheStack(() -> Recursion.print(""));
            Edge.ofTheStack(() -> Locks.withCounts(idle));
            Edge.ofTheStack(() -> Locks.holdWrite(0, returns));
            Edge.ofTheStack(() -> Recursion.visit(300, visitor));
            Edge.ofTheStack(() -> new Session(10).close());
            Edge.ofTheStack(() -> {
                try {
                    Guest.panicInlined(false);
                } catch (RustPanic expected) {
                    // It has unwound.
                }
            });
            try (Pair pair = new Pair()) {
                Edge.ofTheStack(() -> pair.advance(returns));
                Check.that(pair.isLevel(returns));
            }
            // The next round meets other tiers of the JIT.
            for (int i = 0; i < 600 * round * round; i++) {
                Locks.count("warm");
                Locks.withCounts(idle);
                Recursion.visit(3, visitor);
            }
        }
        Locks.clearCounts();
    }
}
