import static java.util.Arrays.asList;
import static sample.closures.Closures.*;
import static sample.iterators.Iterators.*;

import java.util.*;
import java.util.function.*;
import org.rustlang.runtime.RustException;
import org.rustlang.runtime.RustIterator;
import sample.closures.Events;
import sample.iterators.Notes;
import sample.objects.Account;
import sample.values.Point;

public class ClosureTest {
    public static void lambdasAreClosures() {
        IntUnaryOperator square = value -> value * value;
        Check.equal(81, applyTwice(square, 3));
        Predicate<String> isEmpty = String::isEmpty;
        Check.equal(asList("a"), keep(asList("", "a"), isEmpty.negate()));
        LongSummaryStatistics consumer = new LongSummaryStatistics();
        eachNumber(5, consumer);
        Check.equal(10L, consumer.getSum());
        Supplier<Point> origin = () -> Point.ORIGIN;
        Check.equal(new Point(0, 0), orElse(null, origin));
        BiFunction<Point, String, Integer> both = (point, text) -> point.y + text.length();
        Check.equal(asList(5, null), asList(combine(both), combine((point, text) -> null)));
        Check.equal(asList("c", "bb", "aaa"), sorted(asList("aaa", "c", "bb"), (a, b) -> a.length() - b.length()));
        Check.equal(10, composed(square, value -> value + 1).applyAsInt(3));
        Check.equal(201.5f, mix((number, unsigned, flag) -> flag ? number + unsigned : 0));
    }

    public static void callbacksInALoopNeedNoHandleEach() {
        Check.equal(300_000L, countTexts(300_000, () -> "x"));
    }

    public static void lambdasAreStored() {
        try (Events events = new Events()) {
            events.listen(String::length);
            events.listen(event -> 100);
            System.gc();
            Check.equal(103L, events.fire("abc"));
        }
    }

    public static void rustClosuresAreFunctionalInterfaces() throws Exception {
        Check.equal(11, applyTwice(adder(5), 1));
        Function<String, String> prefixer = prefixer("re");
        System.gc();
        Check.equal("rerun", prefixer.apply("run"));
        LongSupplier sequence = sequence();
        Check.equal(asList(1L, 2L), asList(sequence.getAsLong(), Check.onAnotherThread(sequence::getAsLong)));
        Check.equal(2f, halver().apply(400, 200));
        Check.throwing(RustException.class, () -> halver().apply(1, 0));
        ((AutoCloseable) prefixer).close();
        Check.throwing(IllegalStateException.class, () -> prefixer.apply(""));
    }

    public static void anFnOnceRunsOnce() {
        Supplier<String> once = once("text");
        Check.equal("text", once.get());
        Check.throwing(IllegalStateException.class, once::get);
    }

    public static void aLambdaComesBackAsItself() {
        ToLongFunction<String> handler = String::length;
        Check.same(handler, sameHandler(handler));
    }

    public static void aFunctionPointerIsGiven() {
        LongUnaryOperator negate = negation();
        Check.equal(-6L, negate.applyAsLong(6));
    }

    public static void anIteratorIsLazy() {
        List<Long> steps = new ArrayList<>();
        RustIterator<Long> naturals = naturals(steps::add);
        Check.equal(asList(), steps);
        Check.equal(asList(0L, 1L), asList(naturals.next(), naturals.next()));
        Check.equal(asList(0L, 1L), steps);
        naturals.close();
        Check.throwing(IllegalStateException.class, naturals::next);
    }

    public static void closingAnIteratorDropsTheRest() {
        try (RustIterator<Account> accounts = accounts(5)) {
            Check.equal(0L, accounts.next().intoBalance());
            Check.equal(4L, sample.objects.Objects.liveAccounts());
        }
        Check.equal(0L, sample.objects.Objects.liveAccounts());
    }

    public static void anIteratorsStepsMayFail() {
        Check.throwing(RustException.class, () -> parseAll(""));
        Iterator<Integer> numbers = parseAll("1,x,,4");
        Check.equal(1, numbers.next());
        Check.throwing(RustException.class, numbers::next);
        Check.equal(asList(null, 4), asList(numbers.next(), numbers.next()));
        Check.throwing(NoSuchElementException.class, numbers::next);
        Check.equal(6, sumOf(asList(1, 2, 3).iterator()));
    }

    public static void anIteratorBorrowsItsOwner() {
        Notes notes = new Notes();
        notes.add("a");
        Iterator<String> snapshot = notes.snapshot();
        notes.add("b");
        Iterator<String> borrowed = notes.iter();
        Check.throwing(IllegalStateException.class, () -> notes.add("c"));
        borrowed.forEachRemaining(note -> {});
        notes.add("c");
        borrowed = notes.iter();
        notes.close();
        Check.equal(asList("a", "a", "b"), asList(snapshot.next(), borrowed.next(), borrowed.next()));
    }
}
