import static guest.memory.Memory.*;

import guest.Guest;
import java.util.concurrent.Future;

//@ flags: -Xms64m -Xmx64m -XX:+AlwaysPreTouch -Dironjar.heap=400m
public class MemoryTest {
    public static void aPeakIsGivenBack() {
        for (int size : new int[] {100_000, 500}) {
            hold(1000, size, () -> {});
            double before = Footprint.resident();
            hold(300_000_000 / size, size, () -> {});
            Check.that(Footprint.resident() < before + 120 && Footprint.rustHeap() < 8);
        }
    }

    public static void aRunawayUnwindsAndSparesItsNeighbours() throws Exception {
        Future<?> runaways = Check.started(() -> {
            Check.throwing(OutOfMemoryError.class, () -> hold(Long.MAX_VALUE, 2000, () -> {}));
            Check.throwing(OutOfMemoryError.class, () -> hold(Long.MAX_VALUE, 20_000, () -> {}));
            return Check.throwing(OutOfMemoryError.class, () -> growEndlessly());
        });
        while (!runaways.isDone()) {
            hold(3, 100_000, () -> Guest.greet("neighbour"));
        }
        runaways.get();
        Check.that(Footprint.rustHeap() < 8);
    }

    public static void waitingCallsAreChargedWhatTheyHold() throws Exception {
        double[] charged = {0};
        Crowd.waitInside(1000, true, guest.memory.Memory::holdEachSize, () -> charged[0] = Footprint.rustHeap());
        Check.that(charged[0] > 15 && charged[0] < 50);
    }
}
