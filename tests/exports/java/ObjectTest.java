import static java.util.Arrays.asList;
import static sample.objects.Objects.*;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.concurrent.Semaphore;
import org.rustlang.runtime.RustException;
import org.rustlang.runtime.RustPanic;
import sample.objects.Account;
import sample.objects.Confined;
import sample.objects.Tally;
import sample.objects.Version;
import sample.values.Bank;

public class ObjectTest {
    static void noneLive() throws InterruptedException {
        Check.eventually(() -> liveAccounts() == 0);
    }

    public static void dropRunsOnceAtClose() throws Exception {
        noneLive();
        Account account = new Account(5);
        account.deposit(2);
        Check.equal(asList(7L, 1L), asList(account.balance(), liveAccounts()));
        account.close();
        account.close();
        Check.equal(0L, liveAccounts());
        Check.throwing(IllegalStateException.class, account::balance);
    }

    public static void dropRunsAfterCollection() throws Exception {
        for (int i = 0; i < 100; i++) {
            Check.equal(3L, Account.parse("3").balance());
        }
        noneLive();
    }

    public static void aPanicInDropComesOutOfClose() {
        Check.equal("a cursed account", Check.throwing(RustPanic.class, new Account(666)::close).getMessage());
    }

    public static void aMovedObjectIsUnusable() throws Exception {
        noneLive();
        Account kept = new Account(1);
        Account moved = new Account(2);
        kept.absorb(moved, "");
        Check.equal(1L, liveAccounts());
        Check.throwing(IllegalStateException.class, moved::balance);
        Check.equal(3L, kept.intoBalance());
        Check.throwing(IllegalStateException.class, kept::intoBalance);
        moved.close();
        Check.equal(0L, liveAccounts());
    }

    public static void objectsNest() {
        Account first = new Account(1);
        Check.equal(-1L, sumBalances(asList(first, first, new Account(-3))));
        Map<Boolean, List<Account>> groups = bySign(asList(first, new Account(-2)));
        Check.equal(-2L, groups.get(false).get(0).balance());
        Check.throwing(IllegalStateException.class, first::balance);
        List<Account> many = new ArrayList<>();
        for (int i = 0; i < 500; i++) {
            many.add(new Account(i));
        }
        Check.equal(124_750L, sumBalances(many));
    }

    /** E10 */
    public static void aValueLendsItsObjectsAndGetsThemBack() throws Exception {
        noneLive();
        Account listed = new Account(1);
        Account mapped = new Account(10);
        Bank bank = new Bank("first", asList(listed), Collections.singletonMap("ann", mapped));
        Check.equal(asList(11L, 11L), asList(bank.total(), bank.total()));
        Check.equal(asList(2L, 2L), asList(listed.audits(), mapped.audits()));
        bank.open(100);
        Check.equal(100L, bank.accounts.get(1).balance());
        Check.equal(111L, bank.dissolve());
        Check.equal(0L, liveAccounts());
    }

    /** E10 */
    public static void aRefusedCallMovesNothing() {
        try (Account first = new Account(1);
                Account second = new Account(2)) {
            Check.throwing(IllegalArgumentException.class, () -> first.absorb(second, "\uD800"));
            Check.throwing(NullPointerException.class, () -> bySign(asList(first, second, null)));
            Check.throwing(IllegalStateException.class, () -> bySign(asList(first, second, first)));
            Check.equal(3L, first.balance() + second.balance());
        }
    }

    public static void writersTakeTurns() throws Exception {
        Account[] pair = {new Account(0), new Account(0)};
        Tally tally = new Tally();
        List<FutureTask<Object>> threads = new ArrayList<>();
        for (int thread = 0; thread < 4; thread++) {
            int from = thread % 2;
            threads.add(Check.started(() -> {
                for (int i = 0; i < 2000; i++) {
                    pair[from].deposit(1);
                    pair[from].transfer(pair[1 - from], 3);
                    tally.next();
                }
                return null;
            }));
        }
        for (FutureTask<Object> thread : threads) {
            thread.get();
        }
        Check.equal(asList(4000L, 4000L, 8000L), asList(pair[0].balance(), pair[1].balance(), tally.next()));
    }

    /** E12 */
    public static void aConflictingReentrantBorrowThrows() {
        Account account = new Account(1);
        account.whileReading(() -> Check.equal(1L, account.balance()));
        Check.throwing(IllegalStateException.class, () -> account.whileReading(() -> account.deposit(1)));
        Check.throwing(IllegalStateException.class, () -> account.whileWriting(account::balance));
        Check.throwing(IllegalStateException.class, () -> account.transfer(account, 1));
        Check.equal(1L, account.intoBalance());
    }

    /** E7 */
    public static void closingWaitsForTheCall() throws Exception {
        noneLive();
        Account account = new Account(4);
        Semaphore inside = new Semaphore(0);
        Semaphore mayLeave = new Semaphore(0);
        FutureTask<Long> call = Check.started(() -> account.whileReading(() -> {
            inside.release();
            mayLeave.acquireUninterruptibly();
        }));
        inside.acquire();
        account.close();
        Check.equal(1L, liveAccounts());
        mayLeave.release();
        Check.equal(4L, call.get());
        Check.equal(0L, liveAccounts());
    }

    /** E8 */
    public static void anObjectOutlivesItsLastCall() throws Exception {
        Runnable idle = () -> {};
        // Compiled code, unlike the interpreter, lets go of a reference after its last use.
        for (int i = 0; i < 30_000; i++) {
            lastCall(idle);
        }
        noneLive();
        Check.equal(8L, lastCall(() -> {
            for (int i = 0; i < 5; i++) {
                System.gc();
                java.util.concurrent.locks.LockSupport.parkNanos(20_000_000);
            }
            Check.equal(1L, liveAccounts());
        }));
    }

    static long lastCall(Runnable during) {
        return new Account(8).whileReading(during);
    }

    public static void aLentObjectEndsWithTheCallback() {
        Account[] kept = new Account[1];
        try (Account account = new Account(1)) {
            account.edit(lent -> lent.deposit(2));
            account.show(lent -> {
                Check.equal(3L, lent.balance());
                Check.throwing(IllegalStateException.class, () -> lent.deposit(1));
                kept[0] = lent;
            });
            account.edit(lent -> Check.throwing(IllegalStateException.class, lent::intoBalance));
            Check.throwing(IllegalStateException.class, kept[0]::balance);
            Check.equal(3L, account.balance());
        }
    }

    public static void aTypeThatIsNotSendStaysOnItsThread() {
        try (Confined confined = new Confined()) {
            Check.throwing(IllegalStateException.class, () -> Check.onAnotherThread(confined::next));
            Check.equal(0L, confined.next());
        }
    }

    public static void rustTraitsGiveJavaMethods() {
        Check.equal("v1.2", new Version("1.2").toString());
        Check.equal(2, new HashSet<>(asList(new Version("1.2"), new Version("1.02"), new Version("2.0"))).size());
        Check.equal(new Version("1.10"), Collections.max(asList(new Version("1.9"), new Version("1.10"))));
        Check.equal("no version: x", Check.throwing(RustException.class, () -> new Version("x")).getMessage());
        Check.that(!new Account(1).equals(new Account(1)));
    }
}
