import java.time.Duration;
import kotlin.Pair;
import kotlin.text.Regex;
import kotlin.text.StringsKt;

public final class KotlinStdlib {
    private KotlinStdlib() {}

    public static void main(String[] arguments) {
        System.out.println(StringsKt.padStart("7", 3, '0'));
        System.out.println(StringsKt.substringAfter("a=b", "=", "a=b"));
        System.out.println(StringsKt.toIntOrNull("seven") == null);

        System.out.println(new Regex("[0-9]+").find("room 101", 0).getValue());
        System.out.println(new Pair<>("a", 1).getSecond());

        // Java cannot spell the methods of Kotlin's Duration.
        Duration time = Duration.ofMinutes(90).multipliedBy(3);
        System.out.println(time.toMinutes() + " " + time);
    }
}
