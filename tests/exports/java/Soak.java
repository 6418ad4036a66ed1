import java.util.Arrays;
import java.util.concurrent.Future;

/** Ten million mixed calls, in rounds. It fails if later rounds need more memory than early ones. */
public final class Soak {
    private static final int ROUNDS = 10;
    private static final int CALLS_PER_ROUND = 1_000_000;
    private static final String[] FIGURES = {"peak Rust heap", "peak resident", "Java heap left", "Rust heap left"};
    /** By how many megabytes each figure may rise. Peaks depend on when the collector happens to run. */
    private static final double[] SLACK = {16, 32, 2, 2};

    public static void main(String[] arguments) throws Exception {
        sample.Sample.addNumbers(0, 0);
        System.out.printf("%10s %16s %16s %16s %16s%n", "calls", FIGURES[0], FIGURES[1], FIGURES[2], FIGURES[3]);
        double[][] rounds = new double[ROUNDS][];
        for (int round = 0; round < ROUNDS; round++) {
            rounds[round] = round();
            System.out.printf("%10d", (round + 1) * CALLS_PER_ROUND);
            Arrays.stream(rounds[round]).forEach(megabytes -> System.out.printf(" %13.1f MB", megabytes));
            System.out.println();
        }
        for (int figure = 0; figure < FIGURES.length; figure++) {
            double early = most(rounds, 0, figure);
            double late = most(rounds, ROUNDS / 2, figure);
            if (late > early + SLACK[figure]) {
                throw new AssertionError(FIGURES[figure] + " rose from " + early + " MB to " + late);
            }
        }
    }

    private static double[] round() throws Exception {
        Future<?> calls = Check.started(() -> {
            MixedCalls.onThreads(CALLS_PER_ROUND);
            return null;
        });
        double rust = 0;
        double resident = 0;
        while (!calls.isDone()) {
            rust = Math.max(rust, Footprint.rustHeap());
            resident = Math.max(resident, Footprint.resident());
            Thread.sleep(10);
        }
        calls.get();
        Check.eventually(() -> sample.objects.Objects.liveAccounts() == 0);
        // The sweep goes on after the last account, and its garbage would count toward the next round.
        Check.eventually(() -> Thread.getAllStackTraces().keySet().stream()
                .noneMatch(thread -> thread.getName().equals("rust-drop")));
        System.gc();
        return new double[] {rust, resident, Footprint.javaHeap(), Footprint.rustHeap()};
    }

    /** Over half of the rounds. */
    private static double most(double[][] rounds, int from, int figure) {
        return Arrays.stream(rounds, from, from + ROUNDS / 2).mapToDouble(round -> round[figure]).max().getAsDouble();
    }
}
