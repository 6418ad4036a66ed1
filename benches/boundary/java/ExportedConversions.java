package benchmarks;

import boundary.calls.Point;
import boundary.conversions.Conversions;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** A collection goes to Rust and comes back. Beside each is the yardstick: a deep copy in plain Java. */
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

    @Benchmark
    public int[] arrayInJava() {
        return numbers.clone();
    }

    @Benchmark
    public List<String> stringsInJava() {
        List<String> copy = new ArrayList<>(texts.size());
        texts.forEach(text -> copy.add(copyOf(text)));
        return copy;
    }

    @Benchmark
    public List<Point> recordsInJava() {
        List<Point> copy = new ArrayList<>(points.size());
        points.forEach(point -> copy.add(new Point(point.x, point.y)));
        return copy;
    }

    @Benchmark
    public Map<String, Long> mapInJava() {
        Map<String, Long> copy = new LinkedHashMap<>(counts.size() * 4 / 3 + 1);
        counts.forEach((text, count) -> copy.put(copyOf(text), count.longValue()));
        return copy;
    }

    private static String copyOf(String text) {
        return new String(text.getBytes(StandardCharsets.UTF_8), StandardCharsets.UTF_8);
    }
}
