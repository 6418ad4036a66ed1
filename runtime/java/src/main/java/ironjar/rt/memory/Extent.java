package ironjar.rt.memory;

/** A range of the {@link Mapping} or of a region, in use or free. {@link Extents} guards it. */
final class Extent {
    static final int IN_USE = -1;

    long start;
    long size;

    /** If it is free, an estimate of the bytes that still have pages. */
    long resident;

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

    boolean isWholeRegion() {
        return !Access.MAPPED && below == null && above == null;
    }
}
