package ironjar.rt;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;

/** It runs in another language than English, and fails if glibc lacks that. */
final class TranslationsTest {
    static void testATranslatedErrorIsKnown() {
        IOException failure = Check.throwsA(IOException.class, () -> Files.write(Paths.get("/dev/full"), new byte[1]));
        String english = "No space left on device";
        Check.that(!failure.getMessage().contains(english));
        Check.that(Arrays.asList(new String(Translations.inEnglish(failure), StandardCharsets.UTF_8).split("\n")).contains(english));
    }
}
