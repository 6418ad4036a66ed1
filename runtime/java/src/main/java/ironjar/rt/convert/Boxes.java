package ironjar.rt.convert;

/** Boxes the bits of primitives. {@code repr} is the descriptor's letter, and a constant wherever this is inlined. */
final class Boxes {
    private Boxes() {}

    static Object box(long bits, int repr) {
        switch (repr) {
            case 'Z':
                return (bits & 1) != 0;
            case 'B':
                return (byte) bits;
            case 'C':
                return (char) bits;
            case 'S':
                return (short) bits;
            case 'I':
                return (int) bits;
            case 'F':
                return Float.intBitsToFloat((int) bits);
            case 'D':
                return Double.longBitsToDouble(bits);
            default:
                return bits;
        }
    }

    static long unbox(Object box, int repr) {
        Values.nonNull(box, "a number or a boolean");
        switch (repr) {
            case 'Z':
                return (Boolean) box ? 1 : 0;
            case 'B':
                return Byte.toUnsignedLong((Byte) box);
            case 'C':
                return (Character) box;
            case 'S':
                return Short.toUnsignedLong((Short) box);
            case 'I':
                return Integer.toUnsignedLong((Integer) box);
            case 'F':
                return Integer.toUnsignedLong(Float.floatToRawIntBits((Float) box));
            case 'D':
                return Double.doubleToRawLongBits((Double) box);
            default:
                return (Long) box;
        }
    }
}
