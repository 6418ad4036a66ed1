package ironjar.rt.logging;

import java.util.List;
import java.util.logging.Level;
import java.util.logging.Logger;

/** A logger of {@code java.util.logging}. */
final class UtilLog extends Log {
    private static final Level[] LEVELS = {Level.SEVERE, Level.WARNING, Level.INFO, Level.FINE, Level.FINER};

    private final Logger logger;

    private UtilLog(Logger logger) {
        this.logger = logger;
    }

    static Log named(String name) {
        return new UtilLog(Logger.getLogger(name));
    }

    @Override
    boolean allows(int level) {
        return logger.isLoggable(LEVELS[level - 1]);
    }

    @Override
    void emit(int level, String text, List<?> fields) {
        logger.logp(LEVELS[level - 1], logger.getName(), null, text);
    }
}
