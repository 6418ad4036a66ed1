package ironjar.rt;

import java.io.ByteArrayInputStream;
import java.io.DataInputStream;
import java.math.BigInteger;

final class NumbersTest {
    private static BigInteger unsigned(long bits) {
        return new BigInteger(Long.toUnsignedString(bits));
    }

    /** The harness computes numbers.bin in native Rust, in this order. Boxes make all NaNs equal. */
    static void testAgainstNativeRust() throws Exception {
        DataInputStream in = new DataInputStream(new ByteArrayInputStream(Resources.read("numbers.bin")));
        Check.that(in.available() > 0);
        while (in.available() > 0) {
            long a = in.readLong();
            long b = in.readLong();
            long high = in.readLong();
            Check.equal(high, Numbers.multiplyHigh(a, b));
            Check.equal(high, Numbers.multiplyHalves(a, b));
            Check.equal(unsigned(a).multiply(unsigned(b)).shiftRight(64).longValue(), Numbers.unsignedMultiplyHigh(a, b));
            Check.equal(in.readLong(), Numbers.divideUnsigned(a, b));
            Check.equal(in.readLong(), Numbers.remainderUnsigned(a, b));
            Check.same(in.readDouble(), Numbers.unsignedToDouble(a));
            Check.same(in.readFloat(), Numbers.unsignedToFloat(a));

            double x = in.readDouble();
            double y = in.readDouble();
            double z = in.readDouble();
            Check.equal(in.readLong(), Numbers.toUnsignedLong(x));
            Check.same(in.readDouble(), Numbers.trunc(x));
            Check.same(in.readDouble(), Numbers.round(x));
            Check.same(in.readDouble(), Fma.fma(x, y, z));
            Check.same(in.readFloat(), Fma.fma((float) x, (float) y, (float) z));
            // Rust leaves the sign open when both operands are zeros.
            Check.same(in.readDouble() + 0.0, Numbers.minNum(x, y) + 0.0);
            Check.same(in.readDouble() + 0.0, Numbers.maxNum(x, y) + 0.0);
            Check.same(in.readFloat() + 0f, Numbers.minNum((float) x, (float) y) + 0f);
            Check.same(in.readFloat() + 0f, Numbers.maxNum((float) x, (float) y) + 0f);
        }
    }
}
