import bindings.Bindings;
import com.acme.Square;
import com.acme.Widget;
import com.acme.WidgetException;
import java.util.Arrays;
import java.util.List;

/** Bound types in exported signatures. */
public class Caller {
    public static void main(String[] args) {
        Widget widget = new Widget("w");
        check(Bindings.counted(widget) == widget && widget.count == 1);

        List<String> words = Arrays.asList("a", "bc");
        check(Bindings.letters(words) == 3);
        Widget.Builder builder = Bindings.builder();
        check(builder.build().getName().equals("from Rust"));
        check(Bindings.areas(Arrays.asList(new Square(2), new Square(3))) == 13);

        try {
            Bindings.rethrown();
            check(false);
        } catch (Exception thrown) {
            check(((WidgetException) thrown).code == 7);
        }
        try {
            Bindings.declared();
            check(false);
        } catch (WidgetException thrown) {
            check(thrown.code == 8);
        }
        try {
            Bindings.counted(null);
            check(false);
        } catch (NullPointerException expected) {
            check(expected.getMessage().contains("widget"));
        }
    }

    private static void check(boolean holds) {
        if (!holds) {
            throw new AssertionError();
        }
    }
}
