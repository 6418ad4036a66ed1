package ironjar.rt.time;

import ironjar.rt.convert.Reply;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.util.List;

/** The JVM's time zones, for the ports of crates. Offsets are seconds east of UTC. */
final class Zones {
    private Zones() {}

    /** The {@link Reply} has a name a line. Java keeps three of the IANA's names apart. */
    static long names(long buffer, long capacity) {
        return Reply.send("EST\nHST\nMST\n" + String.join("\n", ZoneId.getAvailableZoneIds()), buffer, capacity);
    }

    static long defaultName(long buffer, long capacity) {
        return Reply.send(ZoneId.systemDefault().getId(), buffer, capacity);
    }

    static int offsetAt(long epochSecond) {
        return ZoneId.systemDefault().getRules().getOffset(Instant.ofEpochSecond(epochSecond)).getTotalSeconds();
    }

    /** A wall-clock time has none, one or two. Gives the least int past the last. */
    static int offsetOfLocal(long wallSecond, int index) {
        LocalDateTime local = LocalDateTime.ofEpochSecond(wallSecond, 0, ZoneOffset.UTC);
        List<ZoneOffset> offsets = ZoneId.systemDefault().getRules().getValidOffsets(local);
        return index < offsets.size() ? offsets.get(index).getTotalSeconds() : Integer.MIN_VALUE;
    }
}
