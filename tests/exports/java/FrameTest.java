import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.ConcurrentModificationException;
import java.util.function.IntSupplier;
import org.rustlang.runtime.RustIterator;
import sample.frames.Cached;
import sample.frames.Frames;
import sample.frames.Tally;

/** A lazy result owns the copies of its call's arguments. */
public final class FrameTest {
    @SuppressWarnings("try")
    public static void anRcKeepsAnIteratorOnItsThread() {
        try (RustIterator<Integer> letters = Frames.confinedLetters("ab")) {
            Check.throwing(IllegalStateException.class, () -> Check.onAnotherThread(letters::next));
            Check.throwing(IllegalStateException.class, () -> Check.onAnotherThread(() -> {
                letters.close();
                return null;
            }));
            Check.equal((int) 'a', letters.next());
        }
    }

    public static void soDoesASkippedFieldOfANestedValue() throws Exception {
        IntSupplier number = Frames.numberOf(Collections.singletonList(new Cached(7)));
        Check.throwing(IllegalStateException.class, () -> Check.onAnotherThread(number::getAsInt));
        Check.equal(7, number.getAsInt());
        ((AutoCloseable) number).close();
    }

    public static void aWriteBackUndoesNoChange() {
        Tally tally = new Tally(new ArrayList<>(Arrays.asList("a")));
        RustIterator<String> words = Frames.drained(tally);
        tally.words.set(0, "b");
        Check.throwing(ConcurrentModificationException.class, words::close);
        Check.equal(Arrays.asList("b"), tally.words);
        Frames.drained(tally).close();
        Check.equal(Arrays.asList(), tally.words);
    }

    public static void otherArgumentsTravel() throws Exception {
        try (RustIterator<Integer> shared = Frames.sharedLetters("a");
                RustIterator<Integer> called = Frames.textOfEach(() -> "x", "b")) {
            Check.equal((int) 'a', Check.onAnotherThread(shared::next));
            Check.equal((int) 'b', Check.onAnotherThread(called::next));
        }
    }
}
