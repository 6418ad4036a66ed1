import ecosystem.logging.Logging;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogManager;
import java.util.logging.LogRecord;
import java.util.logging.Logger;

/** With no SLF4J, records reach the JDK's logging. */
public final class JdkLoggingTest {
    private static List<String> recorded(Level level, Runnable action) {
        List<String> lines = new ArrayList<>();
        LogManager.getLogManager().reset();
        Logger.getLogger("").setLevel(level);
        Logger.getLogger("").addHandler(new Handler() {
            @Override
            public void publish(LogRecord record) {
                lines.add(record.getLevel() + " " + record.getLoggerName() + " " + record.getMessage());
            }

            @Override
            public void flush() {}

            @Override
            public void close() {}
        });
        action.run();
        return lines;
    }

    public static void levelsTargetsAndFieldsAreKept() {
        List<String> all = Arrays.asList(
                "SEVERE ecosystem.logging e {}",
                "WARNING audit.login w user=ann tries=3",
                "INFO ecosystem.logging i",
                "FINE ecosystem.logging d",
                "FINER ecosystem.logging t");
        for (Consumer<String> log : Arrays.<Consumer<String>>asList(Logging::logEachLevel, Logging::traceEachLevel)) {
            Check.equal(all.subList(0, 3), recorded(Level.INFO, () -> log.accept("ann")));
            Check.equal(all, recorded(Level.ALL, () -> log.accept("ann")));
            Check.equal(all.subList(0, 1), recorded(Level.SEVERE, () -> log.accept("ann")));
        }
    }

    public static void aTargetMayBeMadeAtRunTime() {
        for (int i = 0; i < 50; i++) {
            String target = "t" + i;
            Check.equal(Arrays.asList("INFO " + target + " i"), recorded(Level.INFO, () -> Logging.logUnder(target)));
        }
    }
}
