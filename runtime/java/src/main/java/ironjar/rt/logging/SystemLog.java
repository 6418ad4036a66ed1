package ironjar.rt.logging;

import java.lang.invoke.MethodHandle;
import java.util.List;

/** A {@code System.Logger}, which Java 8 lacks. */
final class SystemLog extends Log {
    private static final Class<?> LOGGER = Methods.type("java.lang.System$Logger");
    private static final Class<?> LEVEL = Methods.type("java.lang.System$Logger$Level");
    private static final MethodHandle IS_LOGGABLE = Methods.of(LOGGER, "isLoggable", LEVEL);
    private static final MethodHandle LOG = Methods.of(LOGGER, "log", LEVEL, String.class);

    /** They are ALL, and then those from TRACE to ERROR. */
    private static final Object[] LEVELS = LEVEL == null ? null : LEVEL.getEnumConstants();

    private final Object logger;

    private SystemLog(Object logger) {
        this.logger = logger;
    }

    static Log named(String name) throws ReflectiveOperationException {
        Object logger = LOGGER == null
                ? null
                : System.class.getMethod("getLogger", String.class).invoke(null, name);
        // Through this API, java.util.logging would show this class as each record's source.
        boolean isUtil = logger == null || logger.getClass().getName().startsWith("sun.util.logging.");
        return isUtil ? UtilLog.named(name) : new SystemLog(logger);
    }

    @Override
    boolean allows(int level) throws Throwable {
        return (boolean) IS_LOGGABLE.invokeExact(logger, LEVELS[6 - level]);
    }

    @Override
    void emit(int level, String text, List<?> fields) throws Throwable {
        LOG.invokeExact(logger, LEVELS[6 - level], (Object) text);
    }
}
