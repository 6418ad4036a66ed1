package ironjar.rt.faults;

import ironjar.rt.boot.Launcher;
import ironjar.rt.convert.Reply;
import ironjar.rt.convert.Text;
import ironjar.rt.stack.Handles;
import ironjar.rt.stack.Stack;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.rustlang.runtime.RustPanic;

/** Stack traces of panics. Rust's frames are the JVM's, in classes named like {@code std$panicking}. */
public final class Traces {
    /** The modules that a panic passes through on its way out. */
    private static final String[] MACHINERY = {
        "Traces",
        "Hooks",
        "__rustc",
        "panic_unwind",
        "core$panicking",
        "std$panic",
        "std$panicking",
        "std$backtrace",
        "std$backtrace_rs",
        "std$sys$backtrace",
        "std$sys$pal$jvm",
    };

    private Traces() {}

    /** Where a panic began: its place in the source, which inlining has taken out of the frames, and those. */
    private static final class Origin extends Throwable {
        private static final long serialVersionUID = 1L;

        final StackTraceElement place;

        /** The address of the panic's payload, by which `resume_unwind` finds it again; 0 until it unwinds. */
        long payload;

        Origin(StackTraceElement place) {
            this.place = place;
        }
    }

    /** Precedes the unwinding of a new panic. In a program, the panic hook reports instead. */
    static void notePlace(long file, long length, int line, long sp) {
        if (Launcher.isProgram()) {
            return;
        }
        Stack stack = Stack.of(sp);
        stack.isChanged = true;
        stack.panicOrigin = null;
        try {
            String path = Text.decode(file, length);
            String name = path.substring(Math.max(path.lastIndexOf('/'), path.lastIndexOf('\\')) + 1);
            stack.panicOrigin = new Origin(new StackTraceElement("rust", "panic", name, line));
        } catch (OutOfMemoryError noHeap) {
            Reserve.spend();
        }
    }

    /** A global handle to the origin of the panic with this payload, or 0 if it is not known. */
    static long capture(long payload, long sp) {
        Origin origin = (Origin) Stack.of(sp).panicOrigin;
        if (origin == null || origin.payload != 0 && origin.payload != payload) {
            return 0;
        }
        origin.payload = payload;
        return Handles.newGlobal(origin);
    }

    /** A global handle to what Java should throw. {@code trace} is from {@link #capture}, and is borrowed. */
    static long newPanic(long message, long length, long trace) {
        try {
            RustPanic panic = new RustPanic(Text.decode(message, length));
            Origin origin = (Origin) Handles.get(trace);
            List<StackTraceElement> frames =
                    new ArrayList<>(Arrays.asList(withoutMachinery((origin == null ? panic : origin).getStackTrace())));
            if (origin != null) {
                frames.add(0, origin.place);
                for (Throwable suppressed : origin.getSuppressed()) {
                    panic.addSuppressed(suppressed);
                }
            }
            panic.setStackTrace(frames.toArray(new StackTraceElement[0]));
            return Handles.newGlobal(panic);
        } catch (OutOfMemoryError noHeap) {
            Reserve.spend();
            return Handles.newGlobal(noHeap);
        }
    }

    static void printUncaught(long throwable) {
        try {
            System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
            ((Throwable) Handles.get(throwable)).printStackTrace();
        } catch (OutOfMemoryError noHeap) {
            // Whoever joins the thread is still told.
        }
    }

    /** The {@link Reply} is what RUST_BACKTRACE prints. */
    static long backtrace(boolean full, long buffer, long capacity) {
        StackTraceElement[] frames = new Throwable().getStackTrace();
        StringBuilder text = new StringBuilder("stack backtrace:\n");
        for (StackTraceElement frame : full ? frames : withoutMachinery(frames)) {
            text.append("    at ").append(frame).append('\n');
        }
        return Reply.send(text.toString(), buffer, capacity);
    }

    /** The {@link Reply} lists each frame's name, file and line, for {@code std::backtrace}. */
    static long frames(long buffer, long capacity) {
        StringBuilder list = new StringBuilder();
        for (StackTraceElement frame : withoutMachinery(new Throwable().getStackTrace())) {
            String name = frame.getClassName() + '.' + frame.getMethodName();
            String file = String.valueOf(frame.getFileName());
            if (file.endsWith(".rs") && name.startsWith(ownPackage())) {
                name = name.substring(ownPackage().length()).replace(".", "::").replace("$", "::");
            }
            list.append(name).append('\0').append(file).append('\0').append(frame.getLineNumber()).append('\0');
        }
        return Reply.send(list.toString(), buffer, capacity);
    }

    /** With a dot at its end. */
    public static String ownPackage() {
        String ownName = Traces.class.getName();
        return ownName.substring(0, ownName.lastIndexOf('.') + 1);
    }

    private static StackTraceElement[] withoutMachinery(StackTraceElement[] frames) {
        String ownPackage = ownPackage();
        int first = 0;
        while (first < frames.length && isMachinery(frames[first], ownPackage)) {
            first++;
        }
        return Arrays.copyOfRange(frames, first, frames.length);
    }

    private static boolean isMachinery(StackTraceElement frame, String ownPackage) {
        String name = frame.getClassName();
        if (!name.startsWith(ownPackage)) {
            return false;
        }
        // The added separator matches a module and all below it, but not a longer name.
        String path = name.substring(ownPackage.length()) + '$';
        for (String module : MACHINERY) {
            if (path.startsWith(module + '$')) {
                return true;
            }
        }
        return false;
    }
}
