package ironjar.rt;

import java.util.Arrays;
import org.rustlang.runtime.RustPanic;

/** Stack traces of panics. Rust's frames are the JVM's, in classes named like {@code std$panicking}. */
final class Traces {
    /** The modules that a panic passes through on its way out. */
    private static final String[] MACHINERY = {
        "Traces",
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

    /** A global handle to the current stack trace; 0 in a program, where the panic hook reports. */
    static long capture() {
        return Launcher.isProgram() ? 0 : Handles.newGlobal(new Throwable());
    }

    /** A global handle to a new RustPanic. {@code trace} is from {@link #capture}, and is borrowed. */
    static long newPanic(long message, long length, long trace) {
        RustPanic panic = new RustPanic(Text.decode(message, length));
        Throwable origin = trace == 0 ? panic : (Throwable) Handles.get(trace);
        panic.setStackTrace(withoutMachinery(origin.getStackTrace()));
        return Handles.newGlobal(panic);
    }

    static void printUncaught(long throwable) {
        System.err.print("Exception in thread \"" + Thread.currentThread().getName() + "\" ");
        ((Throwable) Handles.get(throwable)).printStackTrace();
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
    static String ownPackage() {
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
