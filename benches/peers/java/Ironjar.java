package benchmarks;

import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Setup;
import via_ironjar.Point;
import via_ironjar.Step;
import via_ironjar.ViaIronjar;

/** Calls through Ironjar, with no JVM flag. */
public class Ironjar extends Inputs {
    private Point point = new Point(3, 4);
    private List<Point> points = IntStream.range(0, POINTS).mapToObj(i -> new Point(i, -i)).toList();
    private Step step = value -> value + 1;

    @Setup
    public void check() {
        check(string(), record().x, records().getLast().x, array(), callback());
    }

    @Benchmark
    public void empty() {
        ViaIronjar.nothing();
    }

    @Benchmark
    public String string() {
        return ViaIronjar.sameText(text);
    }

    @Benchmark
    public Point record() {
        return ViaIronjar.mirrored(point);
    }

    @Benchmark
    public List<Point> records() {
        return ViaIronjar.samePoints(points);
    }

    @Benchmark
    public byte array() {
        return (byte) ViaIronjar.lastByte(megabyte);
    }

    @Benchmark
    public int callback() {
        return ViaIronjar.apply(step, number);
    }
}
