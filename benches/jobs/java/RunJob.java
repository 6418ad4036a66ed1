package benchmarks;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** With no argument, lists the jobs. With a name and a side, runs that once for each line of input. */
public final class RunJob {
    private static final Map<String, Supplier<Job>> JOBS = new TreeMap<>(Map.ofEntries(
            Map.entry("bitmaps", BitmapJob::new),
            Map.entry("blend", BlendJob::new),
            Map.entry("cache", CacheJob::new),
            Map.entry("csv", CsvJob::new),
            Map.entry("edit_distance", DistanceJob::new),
            Map.entry("histogram", HistogramJob::new),
            Map.entry("json", JsonJob::new),
            Map.entry("lz4", Lz4Job::new),
            Map.entry("markdown", MarkdownJob::new),
            Map.entry("protobuf", ProtobufJob::new),
            Map.entry("records", RecordsJob::new),
            Map.entry("regex", RegexJob::new),
            Map.entry("slugs", SlugJob::new),
            Map.entry("words", WordsJob::new)));

    private RunJob() {}

    public static void main(String[] arguments) throws Exception {
        if (arguments.length == 0) {
            JOBS.keySet().forEach(System.out::println);
            return;
        }
        Job job = JOBS.get(arguments[0]).get();
        boolean isRust = arguments[1].equals("rust");
        BufferedReader requests = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        while (requests.readLine() != null) {
            long start = System.nanoTime();
            Object result = isRust ? job.inRust() : job.inJava();
            double seconds = (System.nanoTime() - start) / 1e9;
            long checksum = Integer.toUnsignedLong(Arrays.deepHashCode(new Object[] {result}));
            System.out.println("{\"checksum\":" + checksum + ",\"seconds\":" + seconds + "}");
        }
    }
}
