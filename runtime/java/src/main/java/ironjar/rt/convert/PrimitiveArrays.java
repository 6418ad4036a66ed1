package ironjar.rt.convert;

import ironjar.rt.memory.Memory;
import java.lang.reflect.Array;

/** Copies primitive arrays. {@code repr} is the element's descriptor, and a constant wherever this is inlined. */
final class PrimitiveArrays {
    private PrimitiveArrays() {}

    /** Also checks the array's type. */
    static long length(Object array, int repr) {
        Values.nonNull(array, "an array");
        switch (repr) {
            case 'Z':
                return ((boolean[]) array).length;
            case 'B':
                return ((byte[]) array).length;
            case 'C':
                return ((char[]) array).length;
            case 'S':
                return ((short[]) array).length;
            case 'I':
                return ((int[]) array).length;
            case 'F':
                return ((float[]) array).length;
            case 'D':
                return ((double[]) array).length;
            default:
                return ((long[]) array).length;
        }
    }

    static void checkRange(Object array, long start, long length) {
        int size = Array.getLength(array);
        if (start < 0 || length < 0 || length > size - start) {
            throw new ArrayIndexOutOfBoundsException(
                    length + " elements from " + start + " are out of bounds for length " + size);
        }
    }

    static void copyToRust(Object array, int repr, long to, long start, long length) {
        switch (repr) {
            case 'Z':
                Memory.write(to, (boolean[]) array, (int) start, (int) length);
                break;
            case 'B':
                Memory.write(to, (byte[]) array, (int) start, (int) length);
                break;
            case 'C':
                Memory.write(to, (char[]) array, (int) start, (int) length);
                break;
            case 'S':
                Memory.write(to, (short[]) array, (int) start, (int) length);
                break;
            case 'I':
                Memory.write(to, (int[]) array, (int) start, (int) length);
                break;
            case 'F':
                Memory.write(to, (float[]) array, (int) start, (int) length);
                break;
            case 'D':
                Memory.write(to, (double[]) array, (int) start, (int) length);
                break;
            default:
                Memory.write(to, (long[]) array, (int) start, (int) length);
                break;
        }
    }

    static void copyToJava(Object array, int repr, long from, long start, long length) {
        switch (repr) {
            case 'Z':
                Memory.read(from, (boolean[]) array, (int) start, (int) length);
                break;
            case 'B':
                Memory.read(from, (byte[]) array, (int) start, (int) length);
                break;
            case 'C':
                Memory.read(from, (char[]) array, (int) start, (int) length);
                break;
            case 'S':
                Memory.read(from, (short[]) array, (int) start, (int) length);
                break;
            case 'I':
                Memory.read(from, (int[]) array, (int) start, (int) length);
                break;
            case 'F':
                Memory.read(from, (float[]) array, (int) start, (int) length);
                break;
            case 'D':
                Memory.read(from, (double[]) array, (int) start, (int) length);
                break;
            default:
                Memory.read(from, (long[]) array, (int) start, (int) length);
                break;
        }
    }

    static Object create(int repr, long from, long length) {
        switch (repr) {
            case 'Z':
                return Slices.booleans(from, length);
            case 'B':
                return Slices.bytes(from, length);
            case 'C':
                return Slices.chars(from, length);
            case 'S':
                return Slices.shorts(from, length);
            case 'I':
                return Slices.ints(from, length);
            case 'F':
                return Slices.floats(from, length);
            case 'D':
                return Slices.doubles(from, length);
            default:
                return Slices.longs(from, length);
        }
    }
}
