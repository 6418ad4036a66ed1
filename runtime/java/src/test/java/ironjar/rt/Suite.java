package ironjar.rt;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;

/** Enters the runtime as a library does, and runs the methods named test* of each class named. */
public final class Suite {
    public static void main(String[] classes) throws Throwable {
        Boot.start();
        for (String name : classes) {
            Method[] tests = Arrays.stream(Class.forName("ironjar.rt." + name).getDeclaredMethods())
                    .filter(method -> method.getName().startsWith("test"))
                    .sorted(Comparator.comparing(Method::getName))
                    .toArray(Method[]::new);
            Check.that(tests.length > 0);
            for (Method test : tests) {
                try {
                    test.invoke(null);
                } catch (InvocationTargetException e) {
                    e.getCause().printStackTrace();
                    System.exit(1);
                }
            }
        }
    }
}
