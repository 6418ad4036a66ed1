package benchmarks;

import boundary.calls.Point;
import boundary.conversions.Conversions;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A collection goes to Rust and comes back. */
@State(Scope.Thread)
public class ExportedConversions {
    @Param({"1000", "30000", "1000000"})
    public int elements;

    private int[] numbers;
    private List<String> texts;
    private List<Point> points;
    private Map<String, Long> counts;

    @Setup
    public void fill() {
        numbers = IntStream.range(0, elements).toArray();
        // Every text has eight letters, whatever their number.
        texts = IntStream.of(numbers).mapToObj(i -> Integer.toString(10_000_000 + i)).collect(Collectors.toList());
        points = IntStream.of(numbers).mapToObj(i -> new Point(i, -i)).collect(Collectors.toList());
        counts = texts.stream().collect(Collectors.toMap(text -> text, Long::valueOf));
    }

    @Benchmark
    public int[] array() {
        return Conversions.sameNumbers(numbers);
    }

    @Benchmark
    public List<String> strings() {
        return Conversions.sameTexts(texts);
    }

    @Benchmark
    public List<Point> records() {
        return Conversions.samePoints(points);
    }

    @Benchmark
    public Map<String, Long> map() {
        return Conversions.sameCounts(counts);
    }
}
