import static java.util.Arrays.asList;
import static sample.cleanups.Cleanups.*;

import java.util.ArrayList;
import java.util.List;
import org.rustlang.runtime.RustPanic;
import sample.faults.Faults;

/** An exception from a {@code Drop}, while another unwinds, is suppressed. */
public final class CleanupTest {
    private static <T> T fail(String message) {
        throw new IllegalStateException(message);
    }

    private static List<String> messages(Check.Action action) {
        RuntimeException thrown = Check.throwing(RuntimeException.class, action);
        List<String> messages = new ArrayList<>(asList(thrown.getMessage()));
        for (Throwable suppressed : thrown.getSuppressed()) {
            messages.add(suppressed.getMessage());
        }
        return messages;
    }

    public static void everyCleanupRuns() {
        Check.equal(
                asList("body", "first", "done"),
                messages(() -> withCleanups(() -> fail("body"), () -> fail("first"), reason -> fail(reason))));
        Check.equal(
                asList("first", "done"),
                messages(() -> withCleanups(() -> {}, () -> fail("first"), reason -> fail(reason))));
    }

    public static void callbacksWithResults() {
        Check.equal(
                asList("body", "first", "second", "last"),
                messages(() ->
                        withResults(() -> fail("body"), () -> fail("first"), () -> fail("second"), () -> fail("last"))));
    }

    public static void aPanicCarriesItToo() {
        RustPanic panic = Check.throwing(RustPanic.class, () -> panicBefore(() -> fail("last")));
        Check.equal("last", panic.getSuppressed()[0].getMessage());
    }

    public static void rustMayStillCatchIt() {
        List<Boolean> seen = new ArrayList<>();
        Check.equal(
                asList("body"),
                messages(() -> catchingInCleanup(() -> fail("body"), () -> fail("fallible"), seen::add)));
        Check.equal(asList(true, true), seen);
    }

    public static void aCallFromACleanupUnwindsByItself() {
        List<String> inner = new ArrayList<>();
        Runnable first = () -> inner.addAll(messages(() -> Faults.runBoth(() -> fail("inner"), () -> fail("never"))));
        Check.equal(asList("body"), messages(() -> withCleanups(() -> fail("body"), first, reason -> {})));
        Check.equal(asList("inner"), inner);
    }
}
