package benchmarks;

import java.util.List;
import java.util.regex.Pattern;
import jobs.search.Search;

/** Counts three kinds of match in a log: java.util.regex against regex. */
final class RegexJob implements Job {
    private static final List<String> PATTERNS =
            List.of("[a-z]+@[a-z]+\\.org", "(?:[0-9]{1,3}\\.){3}[0-9]{1,3}", "ERROR .* took 1[0-9]{3} ms");

    private final String log = new Inputs().log(10_000);
    private final List<Pattern> javaPatterns = PATTERNS.stream().map(Pattern::compile).toList();
    private final List<Search> rustPatterns = PATTERNS.stream().map(Search::new).toList();

    @Override
    public Object inJava() {
        return javaPatterns.stream().map(it -> it.matcher(log).results().count()).toList();
    }

    @Override
    public Object inRust() {
        return rustPatterns.stream().map(it -> it.count(log)).toList();
    }
}
