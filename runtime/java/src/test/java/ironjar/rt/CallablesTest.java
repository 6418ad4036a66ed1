package ironjar.rt;

import static ironjar.rt.Fake.*;

import java.util.Arrays;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.stream.Stream;
import org.rustlang.runtime.RustIterator;
import org.rustlang.runtime.RustPanic;

final class CallablesTest {
    /** An item that is an exception is thrown as a panic. */
    private static RustIterator<Object> over(Fake fake, int flags, Iterator<?> items) {
        Object cell = fake.cell(flags);
        fake.body = (words, sp) -> {
            Object item = items.hasNext() ? items.next() : cell;
            if (item instanceof RuntimeException) {
                throw (RuntimeException) item;
            }
            return Handles.newLocal(item, sp);
        };
        return (CellIterator) CellIterator.of(cell);
    }

    static void testAClosureGetsWordsAndHandles() {
        Fake fake = new Fake();
        RustClosure closure = new RustClosure(fake.cell(BOTH)) {};
        fake.body = (words, sp) -> words[0] + 10 * words[4] + 100 * words[5];
        Check.equal(651, closure.callForWord(1, 2, 3, 4, 5, 6, null, null, null, null, null, null));
        fake.body = (words, sp) -> Handles.newLocal("" + Handles.get(words[1]) + words[2] + Handles.get(words[5]), sp);
        Check.same("a3b", closure.callForObject(1, 2, 3, 4, 5, 6, null, "a", null, null, null, "b"));
        closure.close();
        refused("is closed", () -> closure.callForWord(0, 0, 0, 0, 0, 0, null, null, null, null, null, null));
        Check.equal(1, fake.drops.get());
    }

    static void testAnIteratorIsLazyAndFreesItselfAtTheEnd() {
        Fake fake = new Fake();
        Iterator<Object> source = Arrays.<Object>asList(1, null, new RustPanic("step"), 4).iterator();
        RustIterator<Object> items = over(fake, BOTH, source);
        Check.that(items.hasNext() && items.hasNext());
        Check.same(1, items.next());
        Check.same(null, items.next());
        Check.that(items.hasNext() && source.hasNext());
        Check.throwsA(RustPanic.class, items::next);
        Check.same(4, items.next());
        Check.equal(0, fake.drops.get());
        Check.that(!items.hasNext() && !items.hasNext());
        Check.equal(1, fake.drops.get());
        Check.throwsA(NoSuchElementException.class, items::next);
        items.close();
        refused("is closed", items::hasNext);
    }

    static void testClosingAnIterator() throws Throwable {
        Fake fake = new Fake();
        RustIterator<Object> items = over(fake, 0, Stream.iterate(0, n -> n + 1).iterator());
        refused("not Send", new Errand(items::hasNext)::join);
        refused("not Send", new Errand(items::close)::join);
        try (Stream<Object> stream = items.stream()) {
            Check.same(new Object[] {0, 1, 2}, stream.limit(3).toArray());
            Check.that(items.hasNext());
        }
        Check.equal(1, fake.drops.get());
        refused("is closed", items::next);
    }
}
