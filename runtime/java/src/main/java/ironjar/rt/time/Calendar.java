package ironjar.rt.time;

import ironjar.rt.io.Errno;
import ironjar.rt.memory.Memory;
import java.io.IOException;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;

/** Between seconds since 1970 and C's {@code struct tm}, in UTC or in the default zone. */
final class Calendar {
    /** The ints up to {@code tm_isdst}, a gap, and the halves of {@code tm_gmtoff}. */
    private static final int FIELDS = 12;

    private Calendar() {}

    static void split(long moment, boolean isLocal, long address) throws IOException {
        ZonedDateTime time;
        try {
            time = Instant.ofEpochSecond(moment).atZone(isLocal ? ZoneId.systemDefault() : ZoneOffset.UTC);
        } catch (DateTimeException tooFar) {
            throw new Errno(Errno.EOVERFLOW);
        }
        int offset = time.getOffset().getTotalSeconds();
        int[] fields = {
            time.getSecond(),
            time.getMinute(),
            time.getHour(),
            time.getDayOfMonth(),
            time.getMonthValue() - 1,
            time.getYear() - 1900,
            time.getDayOfWeek().getValue() % 7,
            time.getDayOfYear() - 1,
            isSummer(time) ? 1 : 0,
            0,
            offset,
            offset >> 31
        };
        Memory.write(address, fields, 0, FIELDS);
    }

    /** A field may be out of its range. */
    static long join(long address, boolean isLocal) throws IOException {
        int[] fields = new int[FIELDS];
        Memory.read(address, fields, 0, FIELDS);
        try {
            ZonedDateTime time = LocalDateTime.of(1900, 1, 1, 0, 0)
                    .plusMonths(12L * fields[5] + fields[4])
                    .plusDays(fields[3] - 1L)
                    .plusSeconds(3600L * fields[2] + 60L * fields[1] + fields[0])
                    .atZone(isLocal ? ZoneId.systemDefault() : ZoneOffset.UTC);
            // The caller may say which season's clock it read.
            for (int months = 0; fields[8] >= 0 && months < 12; months += 3) {
                ZonedDateTime other = time.plusMonths(months);
                if (isSummer(other) == fields[8] > 0) {
                    return time.toLocalDateTime().toEpochSecond(other.getOffset());
                }
            }
            return time.toEpochSecond();
        } catch (DateTimeException tooFar) {
            throw new Errno(Errno.EOVERFLOW);
        }
    }

    private static boolean isSummer(ZonedDateTime time) {
        return time.getZone().getRules().isDaylightSavings(time.toInstant());
    }
}
