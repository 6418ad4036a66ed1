package benchmarks;

import boundary.calls.Calls;
import boundary.calls.Counter;
import boundary.calls.Point;
import java.util.function.IntUnaryOperator;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.CompilerControl;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.State;

/** One call from Java to Rust. The arguments are fields, which the JIT cannot fold. */
@State(Scope.Thread)
public class ExportedCalls {
    private int whole = 12_345;
    private long factor = 1L << 33;
    private double part = 0.5;
    private String text = "sixteen letters.";
    private Point point = new Point(3, 4);
    private Counter counter = new Counter();
    private IntUnaryOperator successor = value -> value + 1;

    /** The yardstick: what {@link #primitives} computes, as a Java call that is not inlined. */
    @Benchmark
    public double plainJava() {
        return scale(whole, factor, part);
    }

    @CompilerControl(CompilerControl.Mode.DONT_INLINE)
    private static double scale(int whole, long factor, double part) {
        return whole * factor + part;
    }

    @Benchmark
    public void empty() {
        Calls.nothing();
    }

    @Benchmark
    public void headroom() {
        Calls.remember(factor);
    }

    @Benchmark
    public double primitives() {
        return Calls.scale(whole, factor, part);
    }

    @Benchmark
    public String string() {
        return Calls.sameText(text);
    }

    @Benchmark
    public Point record() {
        return Calls.mirrored(point);
    }

    @Benchmark
    public long objectMethod() {
        return counter.add(factor);
    }

    @Benchmark
    public int callback() {
        return Calls.apply(successor, whole);
    }
}
