import java.util.function.BiFunction;
import java.util.function.Function;
import modern.Sentence;

/** A plug-in on the modern library: it passes each word of a text through a function. */
public final class ModernTenant implements BiFunction<String, Function<String, String>, String> {
    private static Sentence last;

    @Override
    public String apply(String text, Function<String, String> respelling) {
        last = new Sentence(text);
        return last.respelled(respelling);
    }
}
