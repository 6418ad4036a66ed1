package benchmarks;

import jobs.histogram.Histogram;

/** Sorts 100,000 samples into bins: plain Java against plain Rust. */
final class HistogramJob implements Job {
    private static final int CALLS = 50;

    private final double[] samples = new Inputs().random.doubles(100_000, -1, 101).toArray();

    @Override
    public Object inJava() {
        int[][] results = new int[CALLS][];
        for (int call = 0; call < CALLS; call++) {
            results[call] = histogram(samples, 0, 100, 64 + call);
        }
        return results;
    }

    @Override
    public Object inRust() {
        int[][] results = new int[CALLS][];
        for (int call = 0; call < CALLS; call++) {
            results[call] = Histogram.histogram(samples, 0, 100, 64 + call);
        }
        return results;
    }

    private static int[] histogram(double[] samples, double low, double high, int count) {
        int[] bins = new int[count];
        double scale = count / (high - low);
        for (double sample : samples) {
            if (sample >= low && sample < high) {
                bins[(int) ((sample - low) * scale)]++;
            }
        }
        return bins;
    }
}
