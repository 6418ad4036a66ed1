import com.acme.shapes.Citizen;
import java.util.Collections;

/** Makes the runtime take its paths for Android. */
public class AsAndroid {
    public static void main(String[] arguments) {
        System.setProperty("java.vm.name", "Dalvik");
        System.setProperty("java.specification.version", "0.9");
        int words = 1_500_000;
        String initials = Citizen.initials(String.join(" ", Collections.nCopies(words, "\u00e9t\u00e9")));
        System.out.print(initials.equals(String.join("", Collections.nCopies(words, "\u00e9"))));
    }
}
