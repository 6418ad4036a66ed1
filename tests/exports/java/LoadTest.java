/** Many threads make many calls. The leak check then shows that nothing is left. */
public class LoadTest {
    public static void sixteenThreadsLeaveTheirObjectsToTheCollector() throws Exception {
        MixedCalls.onThreads(32_000);
        Check.eventually(() -> sample.objects.Objects.liveAccounts() == 0);
    }

    public static void whatAnotherThreadFreesIsGivenBack() throws Exception {
        java.util.List<sample.load.Ballast> held = new java.util.ArrayList<>();
        for (int i = 0; i < 10_000; i++) {
            held.add(new sample.load.Ballast(4096));
        }
        double full = Footprint.rustHeap();
        held.clear();
        Check.eventually(() -> Footprint.rustHeap() < full - 30);
    }

    public static void virtualThreadsCallIn() throws Exception {
        if (Virtual.START != null) {
            VirtualThreads.callIn(1_000, 10);
        }
    }
}
