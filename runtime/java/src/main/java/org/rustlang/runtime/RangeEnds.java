package org.rustlang.runtime;

import java.io.Serializable;
import java.util.Objects;

/**
 * What {@link Range} and {@link RangeInclusive} have in common.
 *
 * @param <T> the type of the ends
 */
@Generated
public abstract class RangeEnds<T> implements Serializable {
    private static final long serialVersionUID = 1L;

    /** The first value. */
    @SuppressWarnings("serial")
    private final T start;

    /** The other end. */
    @SuppressWarnings("serial")
    private final T end;

    RangeEnds(T start, T end) {
        this.start = Objects.requireNonNull(start, "start");
        this.end = Objects.requireNonNull(end, "end");
    }

    /**
     * Gives the start.
     *
     * @return the first value
     */
    public final T getStart() {
        return start;
    }

    /**
     * Gives the end.
     *
     * @return the last value of an inclusive range, and the one past it of any other
     */
    public final T getEnd() {
        return end;
    }

    @Override
    public final boolean equals(Object other) {
        return other != null
                && other.getClass() == getClass()
                && Structure.equal(start, ((RangeEnds<?>) other).start)
                && Structure.equal(end, ((RangeEnds<?>) other).end);
    }

    @Override
    public final int hashCode() {
        return 31 * Structure.hash(start) + Structure.hash(end);
    }
}
