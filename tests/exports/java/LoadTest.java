/** A small sample of {@code cargo xtask soak}. The leak check then shows that nothing is left. */
public class LoadTest {
    public static void sixteenThreadsLeaveTheirObjectsToTheCollector() throws Exception {
        MixedCalls.onThreads(32_000);
        Check.eventually(() -> sample.objects.Objects.liveAccounts() == 0);
    }

    public static void virtualThreadsCallIn() throws Exception {
        if (VirtualThreads.START != null) {
            VirtualThreads.callIn(1_000, 10);
        }
    }
}
