package ironjar.rt;

/** What a stack knows of an object. Through it, a JAR with no objects needs none of their classes. */
abstract class Abandonable {
    /** Whether a call that borrowed or lent it was abandoned. */
    volatile boolean isAbandoned;

    /** Makes the first thread that waits for it look again. */
    abstract void wakeWaiter();
}
