package benchmarks;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Seeded inputs. */
final class Inputs {
    final SplittableRandom random = new SplittableRandom(0x12077a12);

    static <T> List<T> several(int count, Supplier<T> make) {
        return Stream.generate(make).limit(count).toList();
    }

    /** As in prose, a few words are frequent and most are rare. */
    String word() {
        SplittableRandom spelling = new SplittableRandom(random.nextInt(1 << random.nextInt(3, 14)));
        int[] letters = spelling.ints(spelling.nextInt(2, 10), 'a', 'z' + 1).toArray();
        return new String(letters, 0, letters.length);
    }

    String sentence(int words) {
        String sentence = String.join(" ", several(words, this::word));
        return Character.toUpperCase(sentence.charAt(0)) + sentence.substring(1);
    }

    /** A server's log, of about 100 bytes a line. */
    String log(int lines) {
        return String.join("", several(lines, this::logLine));
    }

    private String logLine() {
        String level = List.of("INFO", "INFO", "INFO", "WARN", "ERROR").get(random.nextInt(5));
        return "2025-10-" + random.nextInt(10, 29) + " " + level + " 10.0." + random.nextInt(256) + "."
                + random.nextInt(256) + " " + word() + "@" + word() + ".org " + sentence(7) + " took "
                + random.nextInt(2000) + " ms\n";
    }
}
