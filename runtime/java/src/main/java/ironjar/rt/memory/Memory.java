package ironjar.rt.memory;

/** Plain access to Rust's memory. With a length of 0, no method looks at its addresses. */
public final class Memory {
    /** Up to here a loop of stores is faster than a call to the JVM's copy routine. */
    private static final int FILL_BY_STORES = 256;

    /** Longer fills repeat a block of this size, which stays in the first-level cache. */
    private static final int FILL_BLOCK = 8192;

    private Memory() {}

    /** For {@link Preloader}. */
    static void $link(long scratch) {
        putByte(scratch, getByte(scratch));
        putShort(scratch, getShort(scratch));
        putInt(scratch, getInt(scratch));
        putLong(scratch, getLong(scratch));
        fill(scratch, 0, 256);
        copy(scratch, scratch + 128, 128);
        compare(scratch, scratch + 128, 128);
        read(scratch, new byte[128], 0, 128);
        write(scratch, new byte[128], 0, 128);
    }

    static byte getByte(long address) {
        return Access.getByte.getByte(address);
    }

    static void putByte(long address, byte value) {
        Access.putByte.putByte(address, value);
    }

    static short getShort(long address) {
        return Access.getShort.getShort(address);
    }

    static void putShort(long address, short value) {
        Access.putShort.putShort(address, value);
    }

    public static int getInt(long address) {
        return Access.getInt.getInt(address);
    }

    static void putInt(long address, int value) {
        Access.putInt.putInt(address, value);
    }

    public static long getLong(long address) {
        return Access.getLong.getLong(address);
    }

    public static void putLong(long address, long value) {
        Access.putLong.putLong(address, value);
    }

    public static void read(long address, byte[] to, int offset, int length) {
        checkRange(to.length, offset, length);
        readArray(address, to, Access.BYTE_ARRAY, Byte.BYTES, offset, length);
    }

    public static void write(long address, byte[] from, int offset, int length) {
        checkRange(from.length, offset, length);
        writeArray(address, from, Access.BYTE_ARRAY, Byte.BYTES, offset, length);
    }

    public static void read(long address, short[] to, int offset, int length) {
        checkRange(to.length, offset, length);
        readArray(address, to, Access.SHORT_ARRAY, Short.BYTES, offset, length);
    }

    public static void write(long address, short[] from, int offset, int length) {
        checkRange(from.length, offset, length);
        writeArray(address, from, Access.SHORT_ARRAY, Short.BYTES, offset, length);
    }

    public static void read(long address, char[] to, int offset, int length) {
        checkRange(to.length, offset, length);
        readArray(address, to, Access.CHAR_ARRAY, Character.BYTES, offset, length);
    }

    public static void write(long address, char[] from, int offset, int length) {
        checkRange(from.length, offset, length);
        writeArray(address, from, Access.CHAR_ARRAY, Character.BYTES, offset, length);
    }

    public static void read(long address, int[] to, int offset, int length) {
        checkRange(to.length, offset, length);
        readArray(address, to, Access.INT_ARRAY, Integer.BYTES, offset, length);
    }

    public static void write(long address, int[] from, int offset, int length) {
        checkRange(from.length, offset, length);
        writeArray(address, from, Access.INT_ARRAY, Integer.BYTES, offset, length);
    }

    public static void read(long address, long[] to, int offset, int length) {
        checkRange(to.length, offset, length);
        readArray(address, to, Access.LONG_ARRAY, Long.BYTES, offset, length);
    }

    public static void write(long address, long[] from, int offset, int length) {
        checkRange(from.length, offset, length);
        writeArray(address, from, Access.LONG_ARRAY, Long.BYTES, offset, length);
    }

    public static void read(long address, float[] to, int offset, int length) {
        checkRange(to.length, offset, length);
        readArray(address, to, Access.FLOAT_ARRAY, Float.BYTES, offset, length);
    }

    public static void write(long address, float[] from, int offset, int length) {
        checkRange(from.length, offset, length);
        writeArray(address, from, Access.FLOAT_ARRAY, Float.BYTES, offset, length);
    }

    public static void read(long address, double[] to, int offset, int length) {
        checkRange(to.length, offset, length);
        readArray(address, to, Access.DOUBLE_ARRAY, Double.BYTES, offset, length);
    }

    public static void write(long address, double[] from, int offset, int length) {
        checkRange(from.length, offset, length);
        writeArray(address, from, Access.DOUBLE_ARRAY, Double.BYTES, offset, length);
    }

    public static void read(long address, boolean[] to, int offset, int length) {
        checkRange(to.length, offset, length);
        for (int i = 0; i < length; i++) {
            to[offset + i] = Access.getByte.getByte(address + i) != 0;
        }
    }

    public static void write(long address, boolean[] from, int offset, int length) {
        checkRange(from.length, offset, length);
        for (int i = 0; i < length; i++) {
            Access.putByte.putByte(address + i, (byte) (from[offset + i] ? 1 : 0));
        }
    }

    private static void checkRange(int arrayLength, int offset, int length) {
        if ((offset | length) < 0 || length > arrayLength - offset) {
            throw new ArrayIndexOutOfBoundsException(
                    length + " elements at " + offset + " in an array of " + arrayLength);
        }
    }

    private static void readArray(long address, Object to, long base, long scale, int offset, int length) {
        if (length == 0) {
            return;
        }
        if (Access.MAPPED) {
            Mapping.read(address, to, offset, length);
        } else if (Access.ANDROID) {
            AndroidMemory.read(address, to, offset, length);
        } else {
            Access.copyMemory.copyMemory(null, address, to, base + offset * scale, length * scale);
        }
    }

    private static void writeArray(long address, Object from, long base, long scale, int offset, int length) {
        if (length == 0) {
            return;
        }
        if (Access.MAPPED) {
            Mapping.write(address, from, offset, length);
        } else if (Access.ANDROID) {
            AndroidMemory.write(address, from, offset, length);
        } else {
            Access.copyMemory.copyMemory(from, base + offset * scale, null, address, length * scale);
        }
    }

    /** C's memmove. Each case loads all before it stores, and HotSpot inlines up to 325 bytes. */
    public static void copy(long to, long from, long length) {
        if (length > 16) {
            copyLonger(to, from, length);
        } else if (length >= 8) {
            long head = Access.getLong.getLong(from);
            long tail = Access.getLong.getLong(from + length - 8);
            Access.putLong.putLong(to, head);
            Access.putLong.putLong(to + length - 8, tail);
        } else if (length >= 4) {
            int head = Access.getInt.getInt(from);
            int tail = Access.getInt.getInt(from + length - 4);
            Access.putInt.putInt(to, head);
            Access.putInt.putInt(to + length - 4, tail);
        } else if (length > 0) {
            byte head = Access.getByte.getByte(from);
            byte middle = Access.getByte.getByte(from + (length >> 1));
            byte tail = Access.getByte.getByte(from + length - 1);
            Access.putByte.putByte(to, head);
            Access.putByte.putByte(to + (length >> 1), middle);
            Access.putByte.putByte(to + length - 1, tail);
        }
    }

    private static void copyLonger(long to, long from, long length) {
        if (length <= 32) {
            long first = Access.getLong.getLong(from);
            long second = Access.getLong.getLong(from + 8);
            long third = Access.getLong.getLong(from + length - 16);
            long fourth = Access.getLong.getLong(from + length - 8);
            Access.putLong.putLong(to, first);
            Access.putLong.putLong(to + 8, second);
            Access.putLong.putLong(to + length - 16, third);
            Access.putLong.putLong(to + length - 8, fourth);
        } else if (Access.MAPPED) {
            Mapping.copy(to, from, length);
        } else if (Access.ANDROID) {
            AndroidMemory.copy(to, from, length);
        } else {
            Access.copyMemory.copyMemory(null, from, null, to, length);
        }
    }

    /** C's memset. It avoids Unsafe.setMemory, which is a slow native call before JDK 23. */
    public static void fill(long to, int value, long length) {
        long pattern = (value & 0xFF) * 0x0101010101010101L;
        if (length > FILL_BY_STORES) {
            fillByCopies(to, value, length);
        } else if (length >= 8) {
            int last = (int) length - 8;
            for (int i = 0; i < last; i += 8) {
                Access.putLong.putLong(to + i, pattern);
            }
            Access.putLong.putLong(to + last, pattern);
        } else if (length >= 4) {
            Access.putInt.putInt(to, (int) pattern);
            Access.putInt.putInt(to + length - 4, (int) pattern);
        } else if (length > 0) {
            Access.putByte.putByte(to, (byte) value);
            Access.putByte.putByte(to + (length >> 1), (byte) value);
            Access.putByte.putByte(to + length - 1, (byte) value);
        }
    }

    private static void fillByCopies(long to, int value, long length) {
        fill(to, value, FILL_BY_STORES);
        for (long done = FILL_BY_STORES; done < length; ) {
            long step = Math.min(Math.min(done, FILL_BLOCK), length - done);
            copy(to + done, to, step);
            done += step;
        }
    }

    /** C's memcmp. */
    static int compare(long a, long b, long length) {
        if (length < 8) {
            for (int i = 0; i < (int) length; i++) {
                int order = (Access.getByte.getByte(a + i) & 0xFF) - (Access.getByte.getByte(b + i) & 0xFF);
                if (order != 0) {
                    return order;
                }
            }
            return 0;
        }
        long last = length - 8;
        for (long i = 0; i < last; i += 8) {
            long left = Access.getLong.getLong(a + i);
            long right = Access.getLong.getLong(b + i);
            if (left != right) {
                return compareWords(left, right);
            }
        }
        return compareWords(Access.getLong.getLong(a + last), Access.getLong.getLong(b + last));
    }

    private static int compareWords(long left, long right) {
        int shift = Long.numberOfTrailingZeros(left ^ right) & 56;
        return ((int) (left >>> shift) & 0xFF) - ((int) (right >>> shift) & 0xFF);
    }

    /** C's strlen. */
    static long stringLength(long address) {
        long end = address;
        while (Access.getByte.getByte(end) != 0) {
            end++;
        }
        return end - address;
    }
}
