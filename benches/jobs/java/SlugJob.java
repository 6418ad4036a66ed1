package benchmarks;

import java.util.List;
import jobs.slugs.Slugs;

/** A short string there and back, for each call: plain Java against plain Rust. */
final class SlugJob implements Job {
    private final Inputs inputs = new Inputs();
    private final List<String> titles = Inputs.several(50_000, () -> inputs.sentence(2) + ": " + inputs.sentence(3) + "!");

    @Override
    public Object inJava() {
        return titles.stream().map(SlugJob::slug).toArray();
    }

    @Override
    public Object inRust() {
        return titles.stream().map(Slugs::slug).toArray();
    }

    private static String slug(String title) {
        StringBuilder slug = new StringBuilder(title.length());
        boolean hasGap = false;
        for (int i = 0; i < title.length(); i++) {
            char letter = title.charAt(i);
            boolean isCapital = letter >= 'A' && letter <= 'Z';
            boolean isKept = isCapital || letter >= 'a' && letter <= 'z' || letter >= '0' && letter <= '9';
            if (isKept) {
                if (hasGap && slug.length() > 0) {
                    slug.append('-');
                }
                slug.append(isCapital ? (char) (letter + ('a' - 'A')) : letter);
            }
            hasGap = !isKept;
        }
        return slug.toString();
    }
}
