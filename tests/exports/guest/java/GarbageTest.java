import guest.garbage.Cache;
import guest.garbage.Garbage;
import guest.garbage.LocalSession;
import guest.garbage.Row;
import guest.garbage.Session;
import java.lang.management.ManagementFactory;
import org.rustlang.runtime.RustIterator;

//@ flags: -XX:+UseG1GC -Xmx128m
public class GarbageTest {
    static long fullCollections() {
        return ManagementFactory.getGarbageCollectorMXBeans().stream()
                .filter(collector -> collector.getName().contains("Old"))
                .mapToLong(collector -> collector.getCollectionCount())
                .sum();
    }

    public static void aBoundedCacheBringsOnNoCollection() {
        long before = fullCollections();
        try (Cache cache = new Cache()) {
            for (int i = 0; i < 500; i++) {
                cache.put(100);
            }
        }
        Check.equal(before, fullCollections());
    }

    public static void garbageIsCollectedBeforeAnAllocationIsRefused() throws Exception {
        for (int i = 0; i < 400; i++) {
            new Session(1 << 20);
        }
        for (int i = 0; i < 400; i++) {
            new LocalSession(1 << 20);
        }
        Check.eventually(() -> Garbage.openSessions() == 0);
    }

    public static void noDropRunsOnAThreadThatHoldsItsLock() throws Exception {
        Object[] sessions = {new Session(1), new Session(1), new LocalSession(1), new LocalSession(1)};
        try (RustIterator<Row> rows = Garbage.rows(20_000)) {
            java.util.Arrays.fill(sessions, null);
            System.gc();
            Thread.sleep(200);
            while (rows.hasNext()) {
                rows.next().close();
            }
        }
        Check.eventually(() -> Garbage.openSessions() == 0);
    }
}
