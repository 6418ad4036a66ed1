/** A short sample of {@code cargo xtask soak}. It runs without the leak check, as the pool's threads are live. */
//@ flags: -Xms64m -Xmx64m -XX:+AlwaysPreTouch
public class SoakTest {
    public static void tenSecondsOfFaults() throws Exception {
        FaultSoak.run(10, 1000, 1);
    }
}
