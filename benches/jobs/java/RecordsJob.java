package benchmarks;

import java.util.ArrayList;
import java.util.List;
import jobs.orders.Line;
import jobs.orders.Orders;

/** A call with ten small records: plain Java against plain Rust. */
final class RecordsJob implements Job {
    private static final int ROUNDS = 200;

    private final Inputs inputs = new Inputs();
    private final List<List<Line>> orders = Inputs.several(1000, () -> new ArrayList<>(Inputs.several(10, this::line)));

    @Override
    public Object inJava() {
        long sum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (List<Line> order : orders) {
                sum += total(order);
            }
        }
        return sum;
    }

    @Override
    public Object inRust() {
        long sum = 0;
        for (int round = 0; round < ROUNDS; round++) {
            for (List<Line> order : orders) {
                sum += Orders.total(order);
            }
        }
        return sum;
    }

    private Line line() {
        return new Line(inputs.random.nextInt(1, 10), inputs.random.nextLong(10_000), inputs.random.nextInt(20) > 0);
    }

    private static long total(List<Line> lines) {
        long total = 0;
        for (Line line : lines) {
            long net = line.quantity * line.cents;
            total += line.isTaxed ? net + net * 19 / 100 : net;
        }
        return total;
    }
}
