import static java.util.Arrays.asList;
import static sample.errors.Errors.*;
import static sample.traits.Traits.*;

import java.util.function.IntUnaryOperator;
import org.rustlang.runtime.RustException;
import sample.errors.*;
import sample.traits.*;
import sample.values.Point;

public class TraitTest {
    public static void aLambdaImplementsATrait() {
        Named named = () -> "Dr No";
        Check.equal("Dear Dr No", greet(named));
        Check.equal("Dear Ann", ((Named) () -> "Ann").greeting(true));
        java.util.Iterator<String> labels = asList("a", "b", "a").iterator();
        Check.equal("aba", threeLabels(labels::next));
        Check.equal(42, numberIn(() -> "42"));
    }

    static class Intern implements Worker {
        long hours;

        @Override
        public String name() {
            return "intern";
        }

        @Override
        public String greeting(boolean polite) {
            return Worker.super.greeting(true) + "!";
        }

        @Override
        public long work(long more) {
            return hours += more;
        }

        @Override
        public String toString() {
            return "tired";
        }
    }

    public static void aClassImplementsSupertraitsAndOverridesDefaults() {
        Check.equal("Dear intern!", greet(new Intern()));
        Check.equal("5 intern tired", employ(new Intern(), new Intern()));
    }

    public static void exportedTypesImplementTheInterface() {
        try (Robot robot = new Robot()) {
            Check.equal("5 intern beep", employ(new Intern(), robot));
            Check.equal("Hi robot 3", robot.greeting(false));
        }
        Check.equal("points do not talk", greet(new Point(1, 2)));
    }

    public static void rustImplementationsAreCloseable() throws Exception {
        Worker worker = hire();
        Check.equal(41L, worker.work(1));
        Check.equal(asList("Hi robot 41", "beep"), asList(greet(worker), worker.toString()));
        Check.equal(asList("1/2", "points do not talk"), asList(anonymous().name(), anonymous().greeting(true)));
        ((AutoCloseable) worker).close();
        Check.throwing(IllegalStateException.class, worker::name);
    }

    /** E11 */
    public static void anObjectThatGoesAcrossAndBackIsTheSame() {
        for (Named start : asList(hire(), new Robot(), new Intern(), new Point(1, 2))) {
            Named named = start;
            for (int i = 0; i < 250_000; i++) {
                named = sameBoxed(named);
            }
            Check.same(start, named);
            Check.same(start, sameOpaque(start));
        }
    }

    public static void rustStoresImplementationsAndCallsThemFromItsThreads() {
        Named ann = () -> "Ann";
        try (Registry registry = new Registry()) {
            registry.add(ann);
            registry.add(hire());
            System.gc();
            Check.same(ann, registry.all().get(0));
            Check.equal(asList("Ann", "robot 40"), registry.namesFromAThread());
        }
    }

    public static void aCallbacksChangesReachRust() {
        Check.equal("Point { x: 7, y: 1 } [1, 9] [\"start\", \"moved\"]", adjusted((point, buffer, log) -> {
            point.x = 7;
            buffer[1] = 9;
            log.add("moved");
        }));
    }

    public static void aClosureKeptPastItsBorrowThrows() {
        IntUnaryOperator[] kept = new IntUnaryOperator[1];
        Visitor visitor = scale -> {
            kept[0] = scale;
            return asList(scale.applyAsInt(1), scale.applyAsInt(2)).iterator();
        };
        Check.equal(30, visited(visitor, 10));
        Check.throwing(IllegalStateException.class, () -> kept[0].applyAsInt(1));
    }

    public static void anExportedErrorIsATypedException() {
        Check.equal(1, lookUp("one"));
        StoreErrorException missing = Check.throwing(StoreErrorException.class, () -> lookUp("two"));
        Check.equal("no two", missing.getMessage());
        Check.equal(new StoreError.Missing("two"), missing.getError());
        Check.equal("an empty key", Check.throwing(StoreErrorException.class, () -> lookUp("")).getMessage());
    }

    /** E1 */
    public static void anErrorsFieldsDoNotClashWithTheExceptions() {
        StoreErrorException thrown = Check.throwing(StoreErrorException.class, () -> lookUp("broken"));
        StoreError.Broken error = (StoreError.Broken) thrown.getError();
        Check.equal(asList("disk", 5), asList(error.getMessage(), error.getCause()));
        Check.equal(asList("disk (5)", null), asList(thrown.getMessage(), thrown.getCause()));
    }

    public static void anyOtherErrorIsARustException() {
        checkEven(2);
        Check.equal("odd", Check.throwing(RustException.class, () -> checkEven(1)).getMessage());
    }

    public static void javaThrowsErrorsToRust() {
        Check.equal("K", loadOrExplain(String::toUpperCase, "k"));
        Store failing = key -> {
            throw new StoreErrorException(new StoreError.Missing(key));
        };
        Check.equal("Missing { key: \"k\" }", loadOrExplain(failing, "k"));
        Check.throwing(IndexOutOfBoundsException.class, () -> loadOrExplain(key -> key.substring(9), "k"));
    }

    public static void aJavaThrowableIsThrownAsItself() {
        RuntimeException failure = new ArithmeticException();
        Check.equal(null, classOfFailure(() -> {}));
        Check.equal("java.lang.ArithmeticException", classOfFailure(() -> {
            throw failure;
        }));
        Check.equal(2, passFailure(() -> 1));
        Check.same(failure, Check.throwing(Throwable.class, () -> passFailure(() -> {
            throw failure;
        })));
    }
}
