package ironjar.rt.memory;

/** Block copies for Android, whose Unsafe has no copyMemory that takes arrays or allows overlap. */
final class AndroidMemory {
    private AndroidMemory() {}

    /** C's memmove, for eight bytes or more. */
    static void copy(long to, long from, long length) {
        long last = length - 8;
        long head = Memory.getLong(from);
        long tail = Memory.getLong(from + last);
        boolean isForward = Long.compareUnsigned(to, from) < 0;
        for (long done = 0; done < last; done += 8) {
            long at = isForward ? done : last - done;
            Memory.putLong(to + at, Memory.getLong(from + at));
        }
        Memory.putLong(to, head);
        Memory.putLong(to + last, tail);
    }

    static void read(long address, Object array, int offset, int length) {
        for (int i = 0; i < length; i++) {
            if (array instanceof byte[]) {
                ((byte[]) array)[offset + i] = Memory.getByte(address + i);
            } else if (array instanceof short[]) {
                ((short[]) array)[offset + i] = Memory.getShort(address + 2L * i);
            } else if (array instanceof char[]) {
                ((char[]) array)[offset + i] = (char) Memory.getShort(address + 2L * i);
            } else if (array instanceof int[]) {
                ((int[]) array)[offset + i] = Memory.getInt(address + 4L * i);
            } else if (array instanceof float[]) {
                ((float[]) array)[offset + i] = Float.intBitsToFloat(Memory.getInt(address + 4L * i));
            } else if (array instanceof long[]) {
                ((long[]) array)[offset + i] = Memory.getLong(address + 8L * i);
            } else {
                ((double[]) array)[offset + i] = Double.longBitsToDouble(Memory.getLong(address + 8L * i));
            }
        }
    }

    static void write(long address, Object array, int offset, int length) {
        for (int i = 0; i < length; i++) {
            if (array instanceof byte[]) {
                Memory.putByte(address + i, ((byte[]) array)[offset + i]);
            } else if (array instanceof short[]) {
                Memory.putShort(address + 2L * i, ((short[]) array)[offset + i]);
            } else if (array instanceof char[]) {
                Memory.putShort(address + 2L * i, (short) ((char[]) array)[offset + i]);
            } else if (array instanceof int[]) {
                Memory.putInt(address + 4L * i, ((int[]) array)[offset + i]);
            } else if (array instanceof float[]) {
                Memory.putInt(address + 4L * i, Float.floatToRawIntBits(((float[]) array)[offset + i]));
            } else if (array instanceof long[]) {
                Memory.putLong(address + 8L * i, ((long[]) array)[offset + i]);
            } else {
                Memory.putLong(address + 8L * i, Double.doubleToRawLongBits(((double[]) array)[offset + i]));
            }
        }
    }
}
