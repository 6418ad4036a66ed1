package benchmarks;

import java.io.IOException;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import jobs.words.Words;
import org.apache.lucene.analysis.Analyzer;
import org.apache.lucene.analysis.TokenStream;
import org.apache.lucene.analysis.standard.StandardAnalyzer;
import org.apache.lucene.analysis.tokenattributes.CharTermAttribute;

/** Counts the distinct words of articles: Lucene's StandardAnalyzer against unicode-segmentation. */
final class WordsJob implements Job {
    private final Analyzer analyzer = new StandardAnalyzer();
    private final Inputs inputs = new Inputs();
    private final List<String> articles =
            Inputs.several(200, () -> String.join(". ", Inputs.several(40, () -> inputs.sentence(12))));

    @Override
    public Object inJava() throws IOException {
        long total = 0;
        for (String article : articles) {
            Set<String> words = new HashSet<>();
            try (TokenStream tokens = analyzer.tokenStream("text", article)) {
                CharTermAttribute term = tokens.addAttribute(CharTermAttribute.class);
                tokens.reset();
                while (tokens.incrementToken()) {
                    words.add(term.toString());
                }
                tokens.end();
            }
            total += words.size();
        }
        return total;
    }

    @Override
    public Object inRust() {
        return articles.stream().mapToLong(Words::distinctWords).sum();
    }
}
