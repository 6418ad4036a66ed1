package benchmarks;

import java.util.List;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;
import uniffi.via_uniffi.Point;
import uniffi.via_uniffi.Step;
import uniffi.via_uniffi.ViaUniffi;

/** Calls through UniFFI's Java bindings, on FFM. */
@Fork(jvmArgsAppend = "--enable-native-access=ALL-UNNAMED")
public class Uniffi extends Inputs {
    private Point point = new Point(3, 4);
    private List<Point> points = IntStream.range(0, POINTS).mapToObj(i -> new Point(i, -i)).toList();
    private Step step = value -> value + 1;

    @Setup
    public void check() {
        check(string(), record().x(), records().getLast().x(), array(), callback());
    }

    @Benchmark
    public void empty() {
        ViaUniffi.nothing();
    }

    @Benchmark
    public String string() {
        return ViaUniffi.sameText(text);
    }

    @Benchmark
    public Point record() {
        return ViaUniffi.mirrored(point);
    }

    @Benchmark
    public List<Point> records() {
        return ViaUniffi.samePoints(points);
    }

    @Benchmark
    public byte array() {
        return ViaUniffi.lastByte(megabyte);
    }

    @Benchmark
    public int callback() {
        return ViaUniffi.apply(step, number);
    }
}
