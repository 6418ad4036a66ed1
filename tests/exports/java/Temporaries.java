import java.util.concurrent.Future;

/** One Rust loop makes 100 million Java objects. It fails if the second half needs more memory than the first. */
public final class Temporaries {
    private static final int COUNT = 100_000_000;
    private static final double SLACK_MEGABYTES = 4;

    public static void main(String[] arguments) throws Exception {
        sample.load.Load.makeTemporaries(COUNT / 100);
        java.util.List<Double> samples = new java.util.ArrayList<>();
        Future<Long> loop = Check.started(() -> sample.load.Load.makeTemporaries(COUNT));
        while (!loop.isDone()) {
            samples.add(Footprint.resident());
            Thread.sleep(100);
        }
        double early = java.util.Collections.max(samples.subList(0, samples.size() / 2));
        double late = java.util.Collections.max(samples.subList(samples.size() / 2, samples.size()));
        System.out.printf("%d objects: %.1f MB resident in the first half, %.1f MB in the second%n",
                loop.get(), early, late);
        if (loop.get() != COUNT || late > early + SLACK_MEGABYTES) {
            throw new AssertionError("the memory is not flat");
        }
    }
}
