package benchmarks;

import com.univocity.parsers.csv.CsvParser;
import com.univocity.parsers.csv.CsvParserSettings;
import java.io.StringReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jobs.tables.Tables;

/** Sums a column of 40,000 rows by region: univocity's parser against csv. */
final class CsvJob implements Job {
    private final Inputs inputs = new Inputs();
    private final List<String> regions = Inputs.several(50, inputs::word);
    private final String table = String.join("", Inputs.several(40_000, this::row));

    @Override
    public Object inJava() {
        CsvParser parser = new CsvParser(new CsvParserSettings());
        parser.beginParsing(new StringReader(table));
        Map<String, Long> totals = new HashMap<>();
        for (String[] row = parser.parseNext(); row != null; row = parser.parseNext()) {
            totals.merge(row[0], Long.parseLong(row[2]), Long::sum);
        }
        return totals;
    }

    @Override
    public Object inRust() {
        return Tables.totals(table);
    }

    private String row() {
        return regions.get(inputs.random.nextInt(regions.size())) + ",\"" + inputs.sentence(3) + ", \"\""
                + inputs.word() + "\"\"\"," + inputs.random.nextInt(100_000) + "," + inputs.word() + "\n";
    }
}
