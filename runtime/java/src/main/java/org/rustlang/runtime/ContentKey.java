package org.rustlang.runtime;

import java.io.Serializable;
import java.nio.ByteBuffer;

/** A key that is compared by its content. Bytes have an order too, which keeps a table fast if their hashes collide. */
final class ContentKey implements Comparable<ContentKey>, Serializable {
    private static final long serialVersionUID = 1L;

    @SuppressWarnings("serial")
    final Object value;

    ContentKey(Object value) {
        this.value = value;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof ContentKey && Structure.equal(value, ((ContentKey) other).value);
    }

    @Override
    public int hashCode() {
        return Structure.hash(value);
    }

    @Override
    public int compareTo(ContentKey other) {
        if (value instanceof byte[] && other.value instanceof byte[]) {
            return ByteBuffer.wrap((byte[]) value).compareTo(ByteBuffer.wrap((byte[]) other.value));
        }
        return Boolean.compare(value instanceof byte[], other.value instanceof byte[]);
    }
}
