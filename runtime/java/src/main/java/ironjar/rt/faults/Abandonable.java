package ironjar.rt.faults;

import ironjar.rt.stack.Stack;

/** What a stack knows of an object. Through it, a JAR with no objects needs none of their classes. */
public abstract class Abandonable {
    /** Whether a call that borrowed or lent it was abandoned, or overflowed its stack while changing it. */
    public volatile boolean isAbandoned;

    /** Ends its use if the stack's call, which is about to unwind from an overflow, may be changing it. */
    public abstract void noteOverflow(Stack stack);

    /** Whether the stack lent it, and a borrower may still read it. */
    public abstract boolean isStillLent(Stack stack);

    /** Makes the first thread that waits for it look again. */
    public abstract void wakeWaiter();
}
