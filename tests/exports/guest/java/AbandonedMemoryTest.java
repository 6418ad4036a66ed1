import guest.memory.Memory;
import java.util.Collections;
import java.util.List;

/** Thread-locals are not dropped, so this class runs without the leak check. */
//@ flags: -Xms32m -Xmx32m -XX:+AlwaysPreTouch
public class AbandonedMemoryTest {
    public static void stacksAndArgumentsComeBack() {
        String text = String.join("", Collections.nCopies(2000, "ten chars "));
        List<String> lines = Collections.nCopies(20, text.substring(0, 500));
        double before = 0;
        for (int call = 0; call < 30_000; call++) {
            Check.throwing(ArithmeticException.class, () -> Memory.narrow(text, lines, Long.MAX_VALUE));
            before = call == 10_000 ? Footprint.resident() : before;
        }
        Check.equal(20_021, Memory.narrow(text, lines, 1));
        Check.that(Footprint.rustHeap() < 4 && Footprint.resident() < before + 100);
    }
}
