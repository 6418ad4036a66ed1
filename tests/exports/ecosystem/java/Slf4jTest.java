import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.Logger;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.AppenderBase;
import ecosystem.logging.Logging;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.TreeMap;
import java.util.function.Consumer;
import org.slf4j.LoggerFactory;
import org.slf4j.MDC;

/** Records reach SLF4J where the host has it. */
public final class Slf4jTest {
    public static void levelsTargetsAndFieldsAreKept() {
        List<String> lines = new ArrayList<>();
        AppenderBase<ILoggingEvent> appender = new AppenderBase<ILoggingEvent>() {
            @Override
            protected void append(ILoggingEvent event) {
                lines.add(event + " " + event.getLoggerName() + " " + new TreeMap<>(event.getMDCPropertyMap()));
            }
        };
        appender.start();
        Logger root = (Logger) LoggerFactory.getLogger(Logger.ROOT_LOGGER_NAME);
        root.detachAndStopAllAppenders();
        root.addAppender(appender);
        MDC.put("user", "host");
        List<String> all = Arrays.asList(
                "[ERROR] e {} ecosystem.logging {user=host}",
                "[WARN] w user=ann tries=3 audit.login {tries=3, user=ann}",
                "[INFO] i ecosystem.logging {user=host}",
                "[DEBUG] d ecosystem.logging {user=host}",
                "[TRACE] t ecosystem.logging {user=host}");
        for (Consumer<String> log : Arrays.<Consumer<String>>asList(Logging::logEachLevel, Logging::traceEachLevel)) {
            for (Level level : Arrays.asList(Level.INFO, Level.TRACE)) {
                root.setLevel(level);
                lines.clear();
                log.accept("ann");
                Check.equal(all.subList(0, level == Level.INFO ? 3 : 5), lines);
            }
        }
    }
}
