package ironjar.rt;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Random;

final class MemoryTest {
    private static final int SIZE = 50_000;
    private static final long BLOCK = Heap.allocate(SIZE, true);
    private static final Random RANDOM = new Random(1);

    private static byte[] randomise() {
        byte[] model = new byte[SIZE];
        RANDOM.nextBytes(model);
        Memory.write(BLOCK, model, 0, SIZE);
        return model;
    }

    static void testTheExpectedMemoryIsInUse() {
        String receiver = ((Object) Access.getLong).getClass().getName();
        Check.same(System.getProperty("expected.memory"), Access.MAPPED ? "ffm" : receiver.startsWith("jdk.") ? "internal" : "unsafe");
    }

    static void testUnalignedAccessInPlace() {
        ByteBuffer model = ByteBuffer.wrap(randomise()).order(ByteOrder.LITTLE_ENDIAN);
        Check.equal(model.get(1), Access.getByte.getByte(BLOCK + 1));
        Check.equal(model.getShort(1), Access.getShort.getShort(BLOCK + 1));
        Check.equal(model.getChar(1), Access.getChar.getChar(BLOCK + 1));
        Check.equal(model.getInt(1), Access.getInt.getInt(BLOCK + 1));
        Check.equal(model.getLong(1), Access.getLong.getLong(BLOCK + 1));
        Check.same(model.getFloat(1), Access.getFloat.getFloat(BLOCK + 1));
        Check.same(model.getDouble(1), Access.getDouble.getDouble(BLOCK + 1));
        model.put(1, (byte) -2).putShort(3, (short) -3).putChar(5, '\uFFFE').putInt(7, -4).putLong(11, -5);
        model.putFloat(19, 1.5f).putDouble(23, -2.5);
        Access.putByte.putByte(BLOCK + 1, (byte) -2);
        Access.putShort.putShort(BLOCK + 3, (short) -3);
        Access.putChar.putChar(BLOCK + 5, '\uFFFE');
        Access.putInt.putInt(BLOCK + 7, -4);
        Access.putLong.putLong(BLOCK + 11, -5);
        Access.putFloat.putFloat(BLOCK + 19, 1.5f);
        Access.putDouble.putDouble(BLOCK + 23, -2.5);
        Check.same(model.array(), Slices.bytes(BLOCK, SIZE));
    }

    static void testCopyAndFill() {
        byte[] model = randomise();
        for (int round = 0; round < 3000; round++) {
            int length = RANDOM.nextInt(round % 50 == 0 ? SIZE - 100 : round % 5 == 0 ? 600 : 40);
            int from = RANDOM.nextInt(50);
            int to = RANDOM.nextInt(50);
            if (round % 3 == 0) {
                int value = RANDOM.nextInt();
                Arrays.fill(model, to, to + length, (byte) value);
                Memory.fill(BLOCK + to, value, length);
                Check.same(model, Slices.bytes(BLOCK, SIZE));
                model = randomise();
            } else {
                System.arraycopy(model, from, model, to, length);
                Memory.copy(BLOCK + to, BLOCK + from, length);
                Check.same(model, Slices.bytes(BLOCK, SIZE));
            }
        }
    }

    static void testCompare() {
        for (int length = 0; length < 40; length++) {
            for (int differing = 0; differing <= length; differing++) {
                byte[] model = randomise();
                Memory.write(BLOCK + 101, model, 0, differing);
                Memory.putByte(BLOCK + differing, (byte) 0x80);
                Memory.putByte(BLOCK + 101 + differing, (byte) 0x7F);
                int expected = differing == length ? 0 : 1;
                Check.equal(expected, Integer.signum(Memory.compare(BLOCK, BLOCK + 101, length)));
                Check.equal(-expected, Integer.signum(Memory.compare(BLOCK + 101, BLOCK, length)));
            }
        }
    }

    static void testStringLength() {
        Memory.write(BLOCK, new byte[] {1, -1, 3, 0}, 0, 4);
        Check.equal(3, Memory.stringLength(BLOCK));
    }

    static void testEmptyRangesAtDanglingAddresses() {
        for (long address : new long[] {1, 8, 1L << 62}) {
            Memory.copy(address, address, 0);
            Memory.fill(address, 1, 0);
            Memory.write(address, new int[1], 1, 0);
            Slices.writeBack(address, Slices.doubles(address, 0));
            Check.equal(0, Memory.compare(address, address, 0));
            Check.same("", Text.decode(address, 0));
        }
    }

    static void testArrays() {
        ByteBuffer model = ByteBuffer.wrap(randomise()).order(ByteOrder.LITTLE_ENDIAN);
        Check.equal(model.getShort(3), Slices.shorts(BLOCK + 1, 2)[1]);
        Check.equal(model.getChar(3), Slices.chars(BLOCK + 1, 2)[1]);
        Check.equal(model.getInt(5), Slices.ints(BLOCK + 1, 2)[1]);
        Check.equal(model.getLong(9), Slices.longs(BLOCK + 1, 2)[1]);
        Check.same(model.getFloat(5), Slices.floats(BLOCK + 1, 2)[1]);
        Check.same(model.getDouble(9), Slices.doubles(BLOCK + 1, 2)[1]);
        Memory.write(BLOCK, new long[] {1, 2, 3}, 1, 2);
        int[] halves = {9, 9, 9, 9};
        Memory.read(BLOCK, halves, 1, 3);
        Check.same(new int[] {9, 2, 0, 3}, halves);
        Slices.writeBack(BLOCK, new boolean[] {false, true});
        Check.same(new boolean[] {false, true}, Slices.booleans(BLOCK, 2));
        Slices.writeBack(BLOCK, new double[] {-0.0});
        Check.equal(Long.MIN_VALUE, Memory.getLong(BLOCK));
        Check.throwsA(IndexOutOfBoundsException.class, () -> Memory.read(BLOCK, halves, 2, 3));
        Check.throwsA(IllegalArgumentException.class, () -> Slices.bytes(BLOCK, 1L << 32));
    }

    static void testText() {
        String text = "a\0?ß€\uD83E\uDD80\uD83E\uDD80";
        byte[] bytes = Text.encode(text);
        Check.same(text.getBytes(StandardCharsets.UTF_8), bytes);
        Memory.write(BLOCK, bytes, 0, bytes.length);
        Check.same(text, Text.decode(BLOCK, bytes.length));
        for (String lone : new String[] {"\uD83E", "\uDD80", "a\uD83Eb", "\uDD80\uD83E", "\uD83E\uDD80\uDD80"}) {
            Check.throwsA(IllegalArgumentException.class, () -> Text.encode(lone));
        }
    }

    /** The harness's data.bin has this image. */
    static void testStatics() {
        Check.equal(0, Statics.BASE % 4096);
        Check.equal(Statics.BASE + 100, Memory.getLong(Statics.BASE + 3));
        for (int offset = 1000; offset < 200_000; offset += 8) {
            Check.equal(Statics.BASE + offset, Memory.getLong(Statics.BASE + offset));
        }
        Check.same(new byte[100_000], Slices.bytes(Statics.BASE + 200_000, 100_000));
    }
}
