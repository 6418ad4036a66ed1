package ironjar.rt.faults;

import ironjar.rt.boot.Launcher;
import ironjar.rt.boot.Resources;
import ironjar.rt.stack.Stack;
import org.rustlang.runtime.RustAbortError;

/** What would end a native process. A program exits; a library throws, which abandons the call. */
public final class Faults {
    private static final int PANIC_CODE = 101;
    private static final int ABORT_CODE = 134;

    private Faults() {}

    static void abort() {
        haltIfProgram();
        throw new RustAbortError("Rust aborted");
    }

    static void exit(int code) {
        if (Launcher.isProgram()) {
            System.exit(code);
        }
        throw new RustAbortError("Rust called exit(" + code + "), but a library does not end its JVM");
    }

    /** Only for a library, where it unwinds. */
    static void outOfMemory(long size, long sp) {
        Stack stack = Stack.of(sp);
        stack.isChanged = true;
        stack.wasRefused = true;
        throw new OutOfMemoryError("Rust could not allocate " + Long.toUnsignedString(size)
                + " bytes; -Dironjar.heap=SIZE sets the limit of its heap");
    }

    public static Error stackOverflow() {
        return new StackOverflowError("the Rust stack is full; -Dironjar.stack=SIZE sets its size");
    }

    public static Error unreachable() {
        return new RustAbortError("Rust reached code that cannot be reached, which is undefined behaviour");
    }

    public static Error badFunctionPointer(long pointer) {
        return new RustAbortError(
                "Rust called 0x" + Long.toHexString(pointer) + ", which is not a function of the expected type");
    }

    /** What a call throws because an inner one was abandoned. */
    public static Error abandoned(Throwable cause) {
        if (cause instanceof Error && !(cause instanceof Unwind)) {
            return (Error) cause;
        }
        Error error = new RustAbortError("this call depends on a Rust call or thread that was abandoned");
        error.initCause(cause);
        return error;
    }

    /** Reports what ended the main thread, or one that Rust spawned. */
    public static void threadFailed(Throwable thrown, boolean wasUnwound) {
        Thread thread = Thread.currentThread();
        if (!Launcher.isProgram()) {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, thrown);
        } else if (thrown instanceof StackOverflowError) {
            System.err.print("\nthread '" + thread.getName() + "' (" + thread.getId() + ") has overflowed its stack\n"
                    + "fatal runtime error: stack overflow, aborting\n");
            haltIfProgram();
        } else {
            try {
                System.err.print("Exception in thread \"" + thread.getName() + "\" ");
                thrown.printStackTrace();
            } finally {
                if (wasUnwound) {
                    System.exit(PANIC_CODE);
                }
                haltIfProgram();
            }
        }
    }

    /** Reports a failure in the destructors of an ended thread, which is not the current call's fault. */
    public static void destructorFailed(Throwable thrown) {
        if (Resources.isDueToClosing(thrown)) {
            return;
        }
        System.err.print("Exception in the Rust thread-local destructors of an ended thread: ");
        thrown.printStackTrace();
        haltIfProgram();
    }

    /** Reports a failure in the Drop of an object that nobody closed, and so nobody can be told of. */
    public static void dropFailed(Throwable thrown) {
        if (Resources.isDueToClosing(thrown)) {
            return;
        }
        System.err.print("Exception in the Drop of a collected Rust object: ");
        thrown.printStackTrace();
    }

    /** As with a native abort, no shutdown hook runs. */
    private static void haltIfProgram() {
        if (Launcher.isProgram()) {
            System.out.flush();
            System.err.flush();
            Runtime.getRuntime().halt(ABORT_CODE);
        }
    }
}
