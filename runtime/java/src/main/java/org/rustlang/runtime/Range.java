package org.rustlang.runtime;

import java.beans.ConstructorProperties;

/**
 * Rust's {@code start..end}.
 *
 * @param <T> the type of its ends
 */
@Generated
public final class Range<T> extends RangeEnds<T> {
    private static final long serialVersionUID = 1L;

    /**
     * Makes a range, which may be empty.
     *
     * @param start the first value
     * @param end the first value past the range
     */
    @ConstructorProperties({"start", "end"})
    public Range(T start, T end) {
        super(start, end);
    }

    @Override
    public String toString() {
        return Structure.toString(getStart()) + ".." + Structure.toString(getEnd());
    }
}
