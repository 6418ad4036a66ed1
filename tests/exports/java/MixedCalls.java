import static java.util.Arrays.asList;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Future;
import org.rustlang.runtime.RustPanic;
import sample.Sample;
import sample.closures.Closures;
import sample.closures.Events;
import sample.enums.Shape;
import sample.errors.Errors;
import sample.errors.StoreErrorException;
import sample.faults.Faults;
import sample.iterators.Iterators;
import sample.load.Ballast;
import sample.objects.Account;
import sample.objects.Confined;
import sample.tables.Tables;
import sample.traits.Traits;
import sample.values.Point;

/** Calls of every kind, with their results checked. Nothing that they make is closed. */
final class MixedCalls {
    static final int THREADS = 16;
    static final int CALLS_PER_TURN = 20;

    /** Exceptions come on top of a turn's calls, and seldom, since their stack traces would take most of the time. */
    private static final int TURNS_PER_FAULT = 32;

    private MixedCalls() {}

    static void onThreads(int calls) throws Exception {
        int turns = calls / CALLS_PER_TURN / THREADS;
        Account shared = new Account(0);
        List<Future<?>> threads = new ArrayList<>();
        for (int thread = 0; thread < THREADS; thread++) {
            threads.add(Check.started(() -> {
                for (int number = 0; number < turns; number++) {
                    turn(number, shared);
                }
                return null;
            }));
        }
        for (Future<?> thread : threads) {
            thread.get();
        }
        Check.equal((long) turns * THREADS, shared.intoBalance());
    }

    /** Deposits 1 in the shared account. */
    static void turn(int number, Account shared) {
        shared.deposit(1);
        Check.equal(number + 1, Sample.addNumbers(number, 1));
        Check.equal("É" + number, Tables.shout("é" + number));
        Check.equal(new int[] {1, number}, Tables.reverseI32s(new int[] {number, 1}));
        Check.equal("ccc", Tables.longest(asList("a", "ccc"), null));
        Check.equal(new Point(number, 2), new Point(number, 1).plus(new Point(0, 1)));
        Check.equal(new Shape.Circle(number), new Shape.Circle(number).same());
        Check.equal("Hi Ada", Traits.greet(() -> "Ada"));

        Check.equal((long) -number, new Account(-number).balance());
        Check.equal(4096L, new Ballast(4096).size());
        Check.equal(0L, new Confined().next());
        Check.equal("re", Closures.prefixer("r").apply("e"));
        Check.that(Iterators.accounts(3).hasNext());
        new Events().listen(event -> number);

        if (number % TURNS_PER_FAULT == 0) {
            Check.throwing(StoreErrorException.class, () -> Errors.lookUp("none"));
            Check.throwing(RustPanic.class, () -> Faults.panicWith("on purpose"));
        }
    }
}
