package ironjar.rt;

/** A range of the {@link Mapping}, in use or free. {@link Extents} guards it. */
final class Extent {
    static final int IN_USE = -1;

    final long start;
    long size;

    /** The neighbours by address. */
    Extent below;
    Extent above;

    /** The free list that holds it, or {@link #IN_USE}, and its neighbours there. */
    int bin = IN_USE;
    Extent previous;
    Extent next;

    Extent(long start, long size) {
        this.start = start;
        this.size = size;
    }
}
