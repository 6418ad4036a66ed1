package ironjar.rt.numbers;

import ironjar.rt.boot.Statics;

/** Arithmetic with Rust's results, where Java 8 has no instruction or method for it. */
public final class Numbers {
    private Numbers() {}

    /** Where BootRewriter sees a class, that calls the JDK's method of this name itself. */
    static long multiplyHigh(long a, long b) {
        return Statics.JDK >= 9 ? newer.lang.Math.multiplyHigh(a, b) : multiplyHalves(a, b);
    }

    /** Likewise. */
    static long unsignedMultiplyHigh(long a, long b) {
        return Statics.JDK >= 18
                ? newer.lang.Math.unsignedMultiplyHigh(a, b)
                : multiplyHigh(a, b) + (a >> 63 & b) + (b >> 63 & a);
    }

    static long multiplyHalves(long a, long b) {
        long aLow = a & 0xFFFFFFFFL;
        long bLow = b & 0xFFFFFFFFL;
        long firstCross = (a >> 32) * bLow + (aLow * bLow >>> 32);
        long secondCross = aLow * (b >> 32) + (firstCross & 0xFFFFFFFFL);
        return (a >> 32) * (b >> 32) + (firstCross >> 32) + (secondCross >> 32);
    }

    static long carrylessLow(long a, long b) {
        long product = 0;
        for (; b != 0; b &= b - 1) {
            product ^= a * (b & -b);
        }
        return product;
    }

    static long carrylessHigh(long a, long b) {
        return Long.reverse(carrylessLow(Long.reverse(a), Long.reverse(b))) >>> 1;
    }

    /** Long.divideUnsigned goes through BigInteger on JDK 8. */
    static long divideUnsigned(long dividend, long divisor) {
        return (dividend | divisor) >= 0 ? dividend / divisor : divideLarge(dividend, divisor);
    }

    static long remainderUnsigned(long dividend, long divisor) {
        return dividend - divideUnsigned(dividend, divisor) * divisor;
    }

    private static long divideLarge(long dividend, long divisor) {
        // The estimate is the quotient or one less.
        long estimate = divisor < 0 ? 0 : (dividend >>> 1) / divisor << 1;
        return estimate + (dividend - estimate * divisor + Long.MIN_VALUE >= divisor + Long.MIN_VALUE ? 1 : 0);
    }

    /** The lowest bit survives the halving, so that only a true tie rounds as one. */
    static double unsignedToDouble(long value) {
        return value >= 0 ? value : 2.0 * (value >>> 1 | value & 1);
    }

    static float unsignedToFloat(long value) {
        return value >= 0 ? value : 2.0f * (value >>> 1 | value & 1);
    }

    /** Saturates, and gives 0 for NaN. */
    static long toUnsignedLong(double value) {
        return value >= 0x1p63 ? (long) (value - 0x1p63) | Long.MIN_VALUE : Math.max((long) value, 0);
    }

    static double trunc(double value) {
        return value < 0 ? Math.ceil(value) : Math.floor(value);
    }

    /** Rounds halves away from zero. Adding 0.5 itself would carry the double just under it up to 1. */
    static double round(double value) {
        return trunc(value + Math.copySign(0x1.fffffffffffffp-2, value));
    }

    /** C's pow, which gives 1 in the cases where Java's gives NaN for a base of 1 or -1. */
    static double pow(double base, double exponent) {
        return base == 1 || base == -1 && Double.isInfinite(exponent) ? 1 : Math.pow(base, exponent);
    }

    static double minNum(double a, double b) {
        return a != a ? b : b != b ? a : Math.min(a, b);
    }

    static float minNum(float a, float b) {
        return a != a ? b : b != b ? a : Math.min(a, b);
    }

    static double maxNum(double a, double b) {
        return a != a ? b : b != b ? a : Math.max(a, b);
    }

    static float maxNum(float a, float b) {
        return a != a ? b : b != b ? a : Math.max(a, b);
    }
}
