package ironjar.rt.objects;

/** What stacks and the heap ask of the collector of objects, which only a JAR with objects has. */
public interface Housekeeper {
    /**
     * Follows a call from Java, which may not be the outermost.
     *
     * @param isAsked whether the stack asked for it; if not, the thread may have garbage of its own
     */
    void tidy(boolean isAsked);

    /** Has another thread free what is unreachable, and gives whether that made room for so many bytes. */
    boolean makeRoom(long size);

    /** Frees all that is unreachable, and gives the number of objects that are left. */
    long collectAll();
}
