import java.lang.reflect.Method;
import java.util.Arrays;

/** Virtual threads, for tests that are compiled for Java 8. */
final class Virtual {
    /** Null before JDK 21. */
    static final Method START = Arrays.stream(Thread.class.getMethods())
            .filter(method -> method.getName().equals("startVirtualThread") && !isPreview())
            .findAny()
            .orElse(null);

    private Virtual() {}

    private static boolean isPreview() {
        return Arrays.asList("19", "20").contains(System.getProperty("java.specification.version"));
    }
}
