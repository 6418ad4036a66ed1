import java.util.Arrays;
import old.api.Library;

/** Compiled against the old JAR. Every class must verify, and each call reach its todo!(). */
public class Skeletal {
    public static void main(String[] arguments) throws Exception {
        assert Library.Order.valueOf("byDate").ordinal() == 1;
        for (String name : Arrays.asList("", "$Cursor", "$Failure", "$Shelf", "$Listener")) {
            Class<?> type = Class.forName("old.api.Library" + name, false, Skeletal.class.getClassLoader());
            System.out.println(type.toGenericString() + " " + (type.getMethods().length > 0));
        }
        System.out.println(Library.class.getMethod("find", short.class, boolean.class, char.class).toGenericString());
        Class<?> part = Class.forName("old.api.Secret$Part");
        System.out.println(Library.class.getMethod("leak", part, java.util.List.class).toGenericString());
        System.out.println(Library.class.getDeclaredField("index").toGenericString());
        if (arguments.length > 0) {
            java.util.function.Function<String, Integer> change = Library.Change.LENGTH;
            try {
                change.apply("");
                assert false;
            } catch (RuntimeException panic) {
                assert panic.getMessage().contains("not yet implemented");
            }
        }
        try {
            Library.Order.parse("");
            assert arguments.length == 0;
        } catch (RuntimeException panic) {
            assert panic.getMessage().contains("not yet implemented");
        }
    }
}
