import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import javax.annotation.processing.SupportedOptions;

/** A value struct as a record, beside the one that javac makes. */
public final class RecordTest {
    @SupportedOptions("one")
    record Span(long start, short length, List<String> notes, Integer weight) {}

    public static void reflectionSeesWhatJavacWrites() {
        Check.equal(components(Span.class), components(modern.Span.class));
        Check.equal(
                Span.class.getAnnotation(SupportedOptions.class),
                modern.Span.class.getAnnotation(SupportedOptions.class));
        Check.equal(new Span(0, (short) 2, List.of("ab"), null).toString(), new modern.Span("ab").toString());
    }

    private static List<String> components(Class<? extends Record> type) {
        return Arrays.stream(type.getRecordComponents())
                .map(RecordComponent::getAccessor)
                .map(it -> it.getGenericReturnType() + it.getName())
                .toList();
    }

    public static void itCrossesAndMatchesPatterns() throws Exception {
        Object shifted = Check.copy(new modern.Span(4_000_000_000L, List.of("a")).shifted(1));
        Check.that(shifted instanceof modern.Span(long start, short length, var notes, var weight)
                && start == 4_000_000_001L
                && length == 1
                && notes.equals(List.of("a"))
                && weight == null);
    }
}
