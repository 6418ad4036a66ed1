package ironjar.rt.convert;

import ironjar.rt.memory.Memory;
import java.util.Arrays;

/**
 * Rust slices as Java arrays, for the arguments of imports. {@code writeBack} stores only if the
 * array changed, because other threads may be reading a shared slice.
 */
public final class Slices {
    /** The longest array that every JVM can make. */
    private static final int MAX_LENGTH = Integer.MAX_VALUE - 8;

    private Slices() {}

    static boolean[] booleans(long address, long length) {
        boolean[] array = new boolean[arrayLength(length)];
        Memory.read(address, array, 0, array.length);
        return array;
    }

    static void writeBack(long address, boolean[] array) {
        if (!Arrays.equals(array, booleans(address, array.length))) {
            Memory.write(address, array, 0, array.length);
        }
    }

    public static byte[] bytes(long address, long length) {
        byte[] array = new byte[arrayLength(length)];
        Memory.read(address, array, 0, array.length);
        return array;
    }

    static void writeBack(long address, byte[] array) {
        if (!Arrays.equals(array, bytes(address, array.length))) {
            Memory.write(address, array, 0, array.length);
        }
    }

    static short[] shorts(long address, long length) {
        short[] array = new short[arrayLength(length)];
        Memory.read(address, array, 0, array.length);
        return array;
    }

    static void writeBack(long address, short[] array) {
        if (!Arrays.equals(array, shorts(address, array.length))) {
            Memory.write(address, array, 0, array.length);
        }
    }

    static char[] chars(long address, long length) {
        char[] array = new char[arrayLength(length)];
        Memory.read(address, array, 0, array.length);
        return array;
    }

    static void writeBack(long address, char[] array) {
        if (!Arrays.equals(array, chars(address, array.length))) {
            Memory.write(address, array, 0, array.length);
        }
    }

    static int[] ints(long address, long length) {
        int[] array = new int[arrayLength(length)];
        Memory.read(address, array, 0, array.length);
        return array;
    }

    static void writeBack(long address, int[] array) {
        if (!Arrays.equals(array, ints(address, array.length))) {
            Memory.write(address, array, 0, array.length);
        }
    }

    static long[] longs(long address, long length) {
        long[] array = new long[arrayLength(length)];
        Memory.read(address, array, 0, array.length);
        return array;
    }

    static void writeBack(long address, long[] array) {
        if (!Arrays.equals(array, longs(address, array.length))) {
            Memory.write(address, array, 0, array.length);
        }
    }

    static float[] floats(long address, long length) {
        float[] array = new float[arrayLength(length)];
        Memory.read(address, array, 0, array.length);
        return array;
    }

    static void writeBack(long address, float[] array) {
        // Arrays.equals would miss a change from one NaN to another.
        for (int i = 0; i < array.length; i++) {
            if (Float.floatToRawIntBits(array[i]) != Memory.getInt(address + 4L * i)) {
                Memory.write(address, array, 0, array.length);
                return;
            }
        }
    }

    static double[] doubles(long address, long length) {
        double[] array = new double[arrayLength(length)];
        Memory.read(address, array, 0, array.length);
        return array;
    }

    static void writeBack(long address, double[] array) {
        // Arrays.equals would miss a change from one NaN to another.
        for (int i = 0; i < array.length; i++) {
            if (Double.doubleToRawLongBits(array[i]) != Memory.getLong(address + 8L * i)) {
                Memory.write(address, array, 0, array.length);
                return;
            }
        }
    }

    static int arrayLength(long length) {
        if (length < 0 || length > MAX_LENGTH) {
            throw new IllegalArgumentException(
                    "a Rust slice of " + Long.toUnsignedString(length) + " elements is too long for a Java array");
        }
        return (int) length;
    }
}
