import org.joda.time.DateTime;
import org.joda.time.DateTimeConstants;
import org.joda.time.DateTimeZone;
import org.joda.time.Days;
import org.joda.time.LocalDate;
import org.joda.time.format.DateTimeFormat;

public final class JodaTime {
    private JodaTime() {}

    public static void main(String[] arguments) throws Exception {
        DateTime start = new DateTime(1_711_800_000_000L, DateTimeZone.forID("Europe/Paris"));
        DateTime end = start.plusDays(2);
        System.out.println(start + " " + end + " " + end.isAfter(start));
        System.out.println(Days.daysBetween(start, end).getDays() + " " + (end.getDayOfWeek() == DateTimeConstants.MONDAY));
        System.out.println(end.dayOfMonth().withMaximumValue());
        System.out.println(DateTimeFormat.forPattern("yyyy/MM/dd HH:mm").print(end));
        try {
            new LocalDate(2023, 2, 29);
        } catch (IllegalArgumentException thrown) {
            System.out.println(thrown);
        }
    }
}
