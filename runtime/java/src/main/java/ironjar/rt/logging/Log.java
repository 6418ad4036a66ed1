package ironjar.rt.logging;

import java.util.Arrays;
import java.util.List;

/** One logger of the host. Levels go from 1 for an error to 5 for a trace. */
abstract class Log {
    private static volatile Log[] all = new Log[16];
    private static int count;

    /** Gives the number by which Rust knows the logger. */
    static int open(Object name) throws Throwable {
        Log log = Slf4jLog.isPresent() ? new Slf4jLog((String) name) : SystemLog.named((String) name);
        synchronized (Log.class) {
            Log[] logs = count < all.length ? all : Arrays.copyOf(all, 2 * count);
            logs[count] = log;
            all = logs;
            return count++;
        }
    }

    static boolean isEnabled(int logger, int level) throws Throwable {
        return all[logger].allows(level);
    }

    /** The text has the fields too, as the usual layouts show nothing else. */
    static void write(int logger, int level, Object message, Object namesAndValues) throws Throwable {
        List<?> fields = (List<?>) namesAndValues;
        StringBuilder text = new StringBuilder((String) message);
        for (int i = 0; i < fields.size(); i += 2) {
            text.append(text.length() == 0 ? "" : " ")
                    .append(fields.get(i))
                    .append('=')
                    .append(fields.get(i + 1));
        }
        all[logger].emit(level, text.toString(), fields);
    }

    abstract boolean allows(int level) throws Throwable;

    /** @param fields each name, followed by its value */
    abstract void emit(int level, String text, List<?> fields) throws Throwable;
}
