package ironjar.rt.time;

import ironjar.rt.convert.Reply;
import ironjar.rt.convert.Text;
import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneOffsetTransitionRule;
import java.time.zone.ZoneRules;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.TimeZone;

/** Writes one of the JDK's time zones as a TZif file of version 3, for the port of jiff. */
final class Tzif {
    private static final int DAY = 24 * 60 * 60;
    private static final int LAST_WEEK = 5;

    private final ZoneId zone;
    private final ZoneRules rules;
    private final List<ZoneOffsetTransitionRule> yearly;

    /** Each is twice an offset in seconds, plus 1 for daylight saving time. */
    private final List<Integer> types = new ArrayList<>();

    /** What the standard offset is after the last transition. */
    private int standard;

    private Tzif(ZoneId zone) {
        this.zone = zone;
        rules = zone.getRules();
        yearly = rules.getTransitionRules();
    }

    /** The name is one of {@link Zones#names}. The {@link Reply} is the file. */
    static long of(long name, long length, long buffer, long capacity) throws IOException {
        ZoneId zone = ZoneId.of(Text.decode(name, length), ZoneId.SHORT_IDS);
        return Reply.sendBytes(new Tzif(zone).write(), buffer, capacity);
    }

    private byte[] write() throws IOException {
        List<Instant> moments = new ArrayList<>();
        for (ZoneOffsetTransition transition : rules.getTransitions()) {
            moments.add(transition.getInstant());
        }
        Instant last = moments.isEmpty() ? Instant.EPOCH : moments.get(moments.size() - 1);
        if (!yearly.isEmpty()) {
            // The last transition must be one that the yearly rules would give.
            last = rules.nextTransition(last).getInstant();
            moments.add(last);
        }
        standard = (yearly.isEmpty() ? rules.getOffset(last) : rules.getStandardOffset(last)).getTotalSeconds();
        // The first type is that before any transition.
        typeAt(moments.isEmpty() ? last : moments.get(0).minusSeconds(1));

        ByteArrayOutputStream data = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(data);
        for (Instant moment : moments) {
            out.writeLong(moment.getEpochSecond());
        }
        for (Instant moment : moments) {
            out.writeByte(typeAt(moment));
        }
        StringBuilder names = new StringBuilder();
        for (int type : types) {
            out.writeInt(type >> 1);
            out.writeByte(type & 1);
            out.writeByte(names.length());
            names.append(abbreviation(type >> 1, (type & 1) != 0)).append('\0');
        }
        out.writeBytes(names + "\n" + footer() + "\n");

        ByteArrayOutputStream file = new ByteArrayOutputStream();
        out = new DataOutputStream(file);
        // The part for readers of version 1 has one type, with an empty name.
        writeHeader(out, 0, 1, 1);
        out.write(new byte[7]);
        writeHeader(out, moments.size(), types.size(), names.length());
        data.writeTo(out);
        return file.toByteArray();
    }

    private static void writeHeader(DataOutputStream out, int transitions, int types, int letters) throws IOException {
        out.writeBytes("TZif3");
        out.write(new byte[15 + 3 * Integer.BYTES]);
        out.writeInt(transitions);
        out.writeInt(types);
        out.writeInt(letters);
    }

    private int typeAt(Instant moment) {
        // POSIX has no saving time that never ends.
        boolean isSaving = rules.isDaylightSavings(moment) && rules.nextTransition(moment) != null;
        Integer type = 2 * rules.getOffset(moment).getTotalSeconds() + (isSaving ? 1 : 0);
        if (!types.contains(type)) {
            types.add(type);
        }
        return types.indexOf(type);
    }

    /** Java names only today's offsets. The others get numbers, as many have in the IANA database. */
    private String abbreviation(int offset, boolean isSaving) {
        if (isSaving ? !yearly.isEmpty() && offset == savingOffset() : offset == standard) {
            String name = TimeZone.getTimeZone(zone).getDisplayName(isSaving, TimeZone.SHORT, Locale.US);
            if (name.matches("[A-Za-z]{3,6}")) {
                return name;
            }
        }
        return offset == 0 ? "+00" : ZoneOffset.ofTotalSeconds(offset).getId().replaceAll(":(00$)?", "");
    }

    private int savingOffset() {
        return rule(true).getOffsetAfter().getTotalSeconds();
    }

    private ZoneOffsetTransitionRule rule(boolean startsSaving) {
        boolean firstStartsSaving = yearly.get(0).getOffsetAfter().getTotalSeconds() != standard;
        return yearly.get(firstStartsSaving == startsSaving ? 0 : 1);
    }

    /** The yearly rules, as in POSIX's TZ, whose offsets are west of UTC. */
    private String footer() {
        String fixed = "<" + abbreviation(standard, false) + ">" + clock(-standard);
        if (yearly.isEmpty()) {
            return fixed;
        }
        return fixed + "<" + abbreviation(savingOffset(), true) + ">" + clock(-savingOffset())
                + "," + moment(rule(true)) + "," + moment(rule(false));
    }

    private static String moment(ZoneOffsetTransitionRule rule) {
        int before = rule.getOffsetBefore().getTotalSeconds();
        int seconds = rule.getLocalTime().toSecondOfDay() + (rule.isMidnightEndOfDay() ? DAY : 0);
        if (rule.getTimeDefinition() == ZoneOffsetTransitionRule.TimeDefinition.UTC) {
            seconds += before;
        } else if (rule.getTimeDefinition() == ZoneOffsetTransitionRule.TimeDefinition.STANDARD) {
            seconds += before - rule.getStandardOffset().getTotalSeconds();
        }
        int day = rule.getDayOfMonthIndicator();
        if (rule.getDayOfWeek() == null) {
            return "J" + LocalDate.of(2001, rule.getMonth(), day).getDayOfYear() + "/" + clock(seconds);
        }
        // POSIX's weeks start on the 1st, 8th and so on, or end the month. Others need another weekday, and more hours.
        int fromEnd = day < 0 ? day + 1 : day + 6 - rule.getMonth().maxLength();
        boolean isLastWeek = day < 0 || fromEnd >= 0 && rule.getMonth().minLength() == rule.getMonth().maxLength();
        int shift = isLastWeek ? fromEnd : (day - 1) % 7;
        int week = isLastWeek ? LAST_WEEK : 1 + (day - 1) / 7;
        int weekday = Math.floorMod(rule.getDayOfWeek().getValue() - shift, 7);
        return "M" + rule.getMonth().getValue() + "." + week + "." + weekday + "/" + clock(seconds + shift * DAY);
    }

    private static String clock(int seconds) {
        int size = Math.abs(seconds);
        String sign = seconds < 0 ? "-" : "";
        return String.format(Locale.ROOT, "%s%d:%02d:%02d", sign, size / 3600, size / 60 % 60, size % 60);
    }
}
