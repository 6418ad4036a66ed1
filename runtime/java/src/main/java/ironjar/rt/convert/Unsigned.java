package ironjar.rt.convert;

/** Converts between the value of an unsigned integer and its bits. It is public for exported classes, and not for users. */
public final class Unsigned {
    private Unsigned() {}

    /**
     * Narrows a {@code u8}.
     *
     * @param value from 0 to 255
     * @return its bits
     */
    public static byte toByte(int value) {
        return (byte) checked(value, Byte.SIZE);
    }

    /**
     * Narrows a {@code u16}.
     *
     * @param value from 0 to 65535
     * @return its bits
     */
    public static short toShort(int value) {
        return (short) checked(value, Short.SIZE);
    }

    /**
     * Narrows a {@code u32}.
     *
     * @param value from 0 to 4294967295
     * @return its bits
     */
    public static int toInt(long value) {
        return (int) checked(value, Integer.SIZE);
    }

    private static long checked(long value, int bits) {
        if (value >>> bits != 0) {
            throw new IllegalArgumentException(value + " is outside the range of Rust's u" + bits);
        }
        return value;
    }

    public static long valueOf(Number bits) {
        if (bits instanceof Byte) {
            return Byte.toUnsignedLong(bits.byteValue());
        }
        if (bits instanceof Short) {
            return Short.toUnsignedLong(bits.shortValue());
        }
        return bits instanceof Integer ? Integer.toUnsignedLong(bits.intValue()) : bits.longValue();
    }
}
