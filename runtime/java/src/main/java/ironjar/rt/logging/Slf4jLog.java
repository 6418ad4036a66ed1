package ironjar.rt.logging;

import java.lang.invoke.MethodHandle;
import java.util.List;
import java.util.Map;

/** A logger of SLF4J 1.7 or 2. The fields are in its MDC while a record is written. */
final class Slf4jLog extends Log {
    private static final Class<?> LOGGER = Methods.type("org.slf4j.Logger");
    private static final Class<?> MDC = Methods.type("org.slf4j.MDC");
    private static final MethodHandle GET_LOGGER =
            Methods.of(Methods.type("org.slf4j.LoggerFactory"), "getLogger", String.class);
    private static final MethodHandle GET_CONTEXT = Methods.of(MDC, "getCopyOfContextMap");
    private static final MethodHandle PUT = Methods.of(MDC, "put", String.class, String.class);
    private static final MethodHandle REMOVE = Methods.of(MDC, "remove", String.class);

    // Each is a constant, so that the JIT compiler inlines it.
    private static final MethodHandle HAS_ERROR = Methods.of(LOGGER, "isErrorEnabled");
    private static final MethodHandle HAS_WARN = Methods.of(LOGGER, "isWarnEnabled");
    private static final MethodHandle HAS_INFO = Methods.of(LOGGER, "isInfoEnabled");
    private static final MethodHandle HAS_DEBUG = Methods.of(LOGGER, "isDebugEnabled");
    private static final MethodHandle HAS_TRACE = Methods.of(LOGGER, "isTraceEnabled");

    private static final MethodHandle[] WRITE = {
        Methods.of(LOGGER, "error", String.class),
        Methods.of(LOGGER, "warn", String.class),
        Methods.of(LOGGER, "info", String.class),
        Methods.of(LOGGER, "debug", String.class),
        Methods.of(LOGGER, "trace", String.class),
    };

    private final Object logger;

    Slf4jLog(String name) throws Throwable {
        logger = GET_LOGGER.invokeExact((Object) name);
    }

    static boolean isPresent() {
        return GET_LOGGER != null;
    }

    @Override
    boolean allows(int level) throws Throwable {
        switch (level) {
            case 1:
                return (boolean) HAS_ERROR.invokeExact(logger);
            case 2:
                return (boolean) HAS_WARN.invokeExact(logger);
            case 3:
                return (boolean) HAS_INFO.invokeExact(logger);
            case 4:
                return (boolean) HAS_DEBUG.invokeExact(logger);
            default:
                return (boolean) HAS_TRACE.invokeExact(logger);
        }
    }

    @Override
    void emit(int level, String text, List<?> fields) throws Throwable {
        Map<?, ?> before = fields.isEmpty() ? null : (Map<?, ?>) (Object) GET_CONTEXT.invokeExact();
        try {
            for (int i = 0; i < fields.size(); i += 2) {
                set(fields.get(i), fields.get(i + 1));
            }
            WRITE[level - 1].invokeExact(logger, (Object) text);
        } finally {
            for (int i = 0; i < fields.size(); i += 2) {
                set(fields.get(i), before == null ? null : before.get(fields.get(i)));
            }
        }
    }

    private static void set(Object name, Object value) throws Throwable {
        if (value == null) {
            REMOVE.invokeExact(name);
        } else {
            PUT.invokeExact(name, value);
        }
    }
}
