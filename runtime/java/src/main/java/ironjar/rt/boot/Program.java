package ironjar.rt.boot;

/** The Rust functions that the runtime calls. The linker replaces this class with one that calls them. */
public final class Program {
    private Program() {}

    /** Runs the program and gives its exit code. */
    static native int main(int argc, long argv, long sp);

    /** Runs the functions in {@code .init_array}. */
    static native void construct(long sp);

    /** Runs a thread that Rust spawned. */
    public static native void threadStart(long data, long sp);

    /** Runs the thread-local destructors of the stack's thread. */
    public static native void threadExit(long sp);

    /** Gives back the pages of the stack's heap that hold nothing, and counts the rest. It runs no user's code. */
    public static native long trimHeap(long sp);

    /** Does the same for the heaps that stacks share. */
    public static native void trimSharedHeaps(long sp);

    /** Gives 1 if the stack's thread holds one of std's locks, else 0. */
    public static native int holdsLocks(long sp);

    /** Makes the locks that the thread holds now die as a panic releases them. */
    public static native void noteOverflow(long sp);

    /** Lists the locks that the thread holds in {@link DeadLocks}. */
    public static native void abandonLocks(long sp);

    /** Frees the copies of an abandoned call's arguments. */
    public static native void dropCopies(long watch, long sp);

    /** Makes the call that another thread handed over. The linker writes its body. */
    public static native void resume(int number, long frame, long sp);

    /** Starts a panic that carries a Java throwable, and takes over its global handle. */
    public static native void resumeThrowable(long handle, long sp);

    /** Takes over a global handle to a throwable, and gives 1 if what unwinds now has it as a suppressed one. */
    public static native int suppressThrowable(long handle, long sp);

    /** Ends a panic, and gives a global handle to what Java should throw. */
    public static native long panicToThrowable(long exception, long sp);

    /** Drops and frees an object's Rust state. It may panic. */
    public static native void freeObject(long address, long sp);

    /** Calls a Rust closure or steps a Rust iterator. Rust acquires and releases the cell. */
    public static native long callObject(
            long cellHandle, long w0, long w1, long w2, long w3, long w4, long w5, long sp);
}
