import static sample.faults.Faults.*;

import java.util.HashSet;
import java.util.Set;
import org.rustlang.runtime.RustAbortError;
import sample.objects.Account;

/** Abandoned calls leak, so this class runs without the leak check. */
public class AbandonTest {
    static void stillWorks() {
        Check.equal(100L, recurse(100));
        Check.equal(2L, new Account(2).intoBalance());
    }

    public static void aHundredAbortsInARow() {
        for (int i = 0; i < 100; i++) {
            Check.throwing(RustAbortError.class, () -> abort());
            stillWorks();
        }
    }

    public static void theCopiesOfSlicesComeBack() {
        Set<Long> addresses = new HashSet<>();
        String text = new String(new char[1 << 20]);
        for (int i = 0; i < 100; i++) {
            Check.throwing(
                    RustAbortError.class,
                    () -> sample.views.Views.abortViewing(new byte[1 << 20], text, new int[1 << 20], addresses::add));
        }
        Check.that(addresses.size() < 50);
    }

    public static void whatAnAbandonedCallBorrowedIsUnusable() {
        Account account = new Account(1);
        long live = sample.objects.Objects.liveAccounts();
        Check.throwing(RustAbortError.class, () -> abortBorrowing(account));
        Check.throwing(IllegalStateException.class, account::balance);
        Check.throwing(IllegalStateException.class, () -> Check.onAnotherThread(account::intoBalance));
        account.close();
        Check.equal(live, sample.objects.Objects.liveAccounts());
        stillWorks();
    }

    public static void aSwallowedAbortAbandonsTheOuterCallToo() {
        boolean[] wentOn = {false};
        Account[] borrowed = {new Account(1), new Account(1)};
        int[] next = {0};
        Runnable swallowing = () -> Check.throwing(RustAbortError.class, () -> abortBorrowing(borrowed[next[0]++]));
        Check.throwing(Error.class, () -> runBoth(swallowing, () -> wentOn[0] = true));
        Check.that(!wentOn[0]);
        long live = sample.objects.Objects.liveAccounts();
        Check.throwing(Error.class, () -> callHoldingAccount(swallowing));
        Check.equal(live + 1, sample.objects.Objects.liveAccounts());
        stillWorks();
    }

    public static void aLibraryNeverEndsItsJvm() {
        Check.throwing(Error.class, () -> abort());
        Check.throwing(Error.class, () -> exit());
        Check.throwing(OutOfMemoryError.class, () -> allocate(1L << 50));
        stillWorks();
    }
}
