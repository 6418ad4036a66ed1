package ironjar.rt.memory;

import ironjar.rt.boot.Statics;
import ironjar.rt.faults.Traces;
import ironjar.rt.io.FileMapping;
import java.util.ArrayDeque;
import java.util.Arrays;
import org.rustlang.runtime.RustMemoryError;

/** What the code of a {@code --checked} JAR calls: before each access, and as memory comes and goes. */
final class Checked {
    /** The linker leaves this many bytes around each static and each local. */
    private static final int GUARD = 32;

    private static final long NULL_PAGE = 4096;

    /** A freed block is not reused until so many more bytes have been freed, counting their guards. */
    private static final long QUARANTINE_BYTES = 64 << 20;

    private static final int OVERHEAD = 128;

    /** The crates whose frames are not where the user would look for the fault. */
    private static final String[] BUILT_IN = {"core", "alloc", "std", "hashbrown", "__rustc", "extern"};

    /** Each freed block's address and size, the oldest first. The class's monitor guards it. */
    private static final ArrayDeque<long[]> QUARANTINE = new ArrayDeque<>();

    private static long quarantined;

    static {
        for (int i = 0; i < Statics.EXTENTS.length; i += 2) {
            Shadow.open(Statics.BASE + Statics.EXTENTS[i], Statics.EXTENTS[i + 1], GUARD, Shadow.STATIC_GUARD);
        }
    }

    private Checked() {}

    static void read(long address, long size) {
        if (!isWithinOneMark(address, size)) {
            require("read", address, size);
        }
    }

    static void write(long address, long size) {
        if (!isWithinOneMark(address, size)) {
            require("write", address, size);
        }
    }

    private static boolean isWithinOneMark(long address, long size) {
        return size >= 0 && size <= Shadow.get(address) - (address & 7);
    }

    private static void require(String access, long address, long size) {
        long usable = Shadow.usable(address, size);
        if (usable != size && !FileMapping.covers(address, size)) {
            throw fault(kindAt(address + usable) + ": a " + access + " of " + Long.toUnsignedString(size)
                    + (size == 1 ? " byte" : " bytes"), address);
        }
    }

    private static String kindAt(long address) {
        if (address >= 0 && address < NULL_PAGE) {
            return "null pointer dereference";
        }
        byte mark = Shadow.get(address);
        switch (mark > 0 ? Shadow.get(address + 8) : mark) {
            case Shadow.FREED:
            case Shadow.FREED_HEAD:
                return "use after free";
            case Shadow.RETURNED:
                return "use after free of a local whose function has returned";
            case Shadow.HEAP_GUARD:
            case Shadow.LIVE_HEAD:
                return "out of bounds of a heap block";
            case Shadow.STACK_GUARD:
                return "out of bounds of a local";
            case Shadow.STATIC_GUARD:
                return "out of bounds of a static";
            default:
                return "out of bounds of any allocation";
        }
    }

    static void local(long address, long size) {
        Shadow.open(address, size, GUARD, Shadow.STACK_GUARD);
    }

    static void returning(long frame, long size) {
        Shadow.fill(frame, size, Shadow.RETURNED);
    }

    /** A thread's block has the layout of the start of the statics. */
    static void threadLocals(long block) {
        for (int i = 0; i < Statics.EXTENTS.length && Statics.EXTENTS[i] <= Statics.TEMPLATE_SIZE; i += 2) {
            long start = block + Statics.EXTENTS[i];
            int size = Statics.EXTENTS[i + 1];
            if (Statics.EXTENTS[i] + size <= Statics.TEMPLATE_SIZE && Shadow.usable(start, size) != size) {
                Shadow.fill(start - GUARD, GUARD, Shadow.STATIC_GUARD);
                Shadow.open(start, size, 0, Shadow.STATIC_GUARD);
            }
        }
    }

    static void allocated(long block, long size, long guard) {
        Shadow.open(block, size, guard, Shadow.HEAP_GUARD);
        Shadow.fill(block - 8, 8, Shadow.LIVE_HEAD);
    }

    static void requireLive(long block, long size) {
        byte head = (block & 7) == 0 ? Shadow.get(block - 8) : Shadow.UNKNOWN;
        if (head != Shadow.LIVE_HEAD) {
            throw fault(head == Shadow.FREED_HEAD ? "double free" : "a free of what is no heap block", block);
        }
        if (Shadow.usable(block, size + 1) != size) {
            throw fault("a free of " + size + " bytes, which is not the size of the block", block);
        }
    }

    static synchronized void freed(long block, long size) {
        requireLive(block, size);
        Shadow.fill(block - 8, 8, Shadow.FREED_HEAD);
        Shadow.fill(block, size, Shadow.FREED);
        QUARANTINE.add(new long[] {block, size + OVERHEAD});
        quarantined += size + OVERHEAD;
    }

    /** A freed block that may be reused now, or 0. The newest stays, however large, unless memory has run out. */
    static synchronized long takeExpired(boolean isUrgent) {
        if (isUrgent ? QUARANTINE.isEmpty() : quarantined <= QUARANTINE_BYTES || QUARANTINE.size() == 1) {
            return 0;
        }
        long[] oldest = QUARANTINE.remove();
        quarantined -= oldest[1];
        return oldest[0];
    }

    private static Error fault(String what, long address) {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        frames = Arrays.stream(frames)
                .filter(frame -> !frame.getClassName().equals(Checked.class.getName()))
                .toArray(StackTraceElement[]::new);
        String place = Arrays.stream(frames)
                .filter(Checked::isUsers)
                .map(frame -> ", in " + frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst()
                .orElse("");
        Error error = new RustMemoryError(what + " at 0x" + Long.toHexString(address) + place);
        error.setStackTrace(frames);
        return error;
    }

    private static boolean isUsers(StackTraceElement frame) {
        String crate = frame.getClassName().replace(Traces.ownPackage(), "").split("\\$")[0];
        String file = String.valueOf(frame.getFileName());
        return file.endsWith(".c") || file.endsWith(".rs") && !Arrays.asList(BUILT_IN).contains(crate);
    }
}
