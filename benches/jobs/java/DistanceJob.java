package benchmarks;

import java.util.List;
import jobs.distance.Distance;
import org.apache.commons.text.similarity.LevenshteinDistance;

/** The edit distance between names of about 25 letters: commons-text against strsim. */
final class DistanceJob implements Job {
    private final Inputs inputs = new Inputs();
    private final List<String> names = Inputs.several(10_000, () -> inputs.sentence(4));

    @Override
    public Object inJava() {
        long total = 0;
        for (int i = 1; i < names.size(); i++) {
            total += LevenshteinDistance.getDefaultInstance().apply(names.get(i - 1), names.get(i));
        }
        return total;
    }

    @Override
    public Object inRust() {
        long total = 0;
        for (int i = 1; i < names.size(); i++) {
            total += Distance.levenshtein(names.get(i - 1), names.get(i));
        }
        return total;
    }
}
