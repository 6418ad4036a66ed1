package benchmarks;

import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Setup;

/** Calls through jni-rs. */
@Fork(jvmArgsAppend = "--enable-native-access=ALL-UNNAMED")
@SuppressWarnings("restricted")
public class Jni extends Inputs {
    public record Point(int x, int y) {}

    interface Step {
        int next(int value);
    }

    static {
        System.loadLibrary("via_jni");
    }

    private static native void nothing();

    private static native String sameText(String text);

    private static native Point mirrored(Point point);

    private static native Point[] samePoints(Point[] points);

    private static native byte lastByte(byte[] bytes);

    private static native int apply(Step step, int value);

    private Point point = new Point(3, 4);
    private Point[] points = IntStream.range(0, POINTS).mapToObj(i -> new Point(i, -i)).toArray(Point[]::new);
    private Step step = value -> value + 1;

    @Setup
    public void check() {
        check(string(), record().x, records()[POINTS - 1].x, array(), callback());
    }

    @Benchmark
    public void empty() {
        nothing();
    }

    @Benchmark
    public String string() {
        return sameText(text);
    }

    @Benchmark
    public Point record() {
        return mirrored(point);
    }

    @Benchmark
    public Point[] records() {
        return samePoints(points);
    }

    @Benchmark
    public byte array() {
        return lastByte(megabyte);
    }

    @Benchmark
    public int callback() {
        return apply(step, number);
    }
}
