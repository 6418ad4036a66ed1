package ironjar.rt;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;

final class AtomicsTest {
    private static final long BLOCK = Heap.allocate(16, true);
    private static final String[] TYPES = {"Byte", "Short", "Int", "Long"};
    private static final String[] OPERATIONS = {
        "swap", "add", "and", "or", "xor", "nand", "min", "max", "unsignedMin", "unsignedMax", "store", "release", "exchange", "load"
    };

    static void testEveryOperationAtEveryOffset() throws Exception {
        Random random = new Random(2);
        for (int round = 0; round < 5000; round++) {
            int type = random.nextInt(TYPES.length);
            String operation = OPERATIONS[random.nextInt(OPERATIONS.length)];
            int bits = 8 << type;
            int shift = random.nextInt(64 / bits) * bits;
            long mask = -1L >>> -bits;
            long word = random.nextLong();
            long old = word >>> shift & mask;
            long value = random.nextLong();
            long expected = random.nextBoolean() ? old : random.nextLong();
            Memory.putLong(BLOCK, word);

            long[] operands = operation.equals("load") ? new long[0]
                    : operation.equals("exchange") ? new long[] {expected, value} : new long[] {value};
            Object result = call(operation + TYPES[type], BLOCK + shift / 8, operands);
            if (result != null) {
                Check.equal(bits == 32 ? (int) old : old, ((Number) result).longValue());
            }
            long stored = model(operation, bits, old, value & mask, expected & mask) & mask;
            Check.equal(word & ~(mask << shift) | stored << shift, Memory.getLong(BLOCK));
        }
    }

    private static Object call(String name, long address, long[] operands) throws Exception {
        Method method = Arrays.stream(Atomics.class.getDeclaredMethods()).filter(m -> m.getName().equals(name)).findAny().get();
        Object[] arguments = new Object[operands.length + 1];
        arguments[0] = address;
        for (int i = 0; i < operands.length; i++) {
            arguments[i + 1] = name.endsWith("Long") ? (Object) operands[i] : (Object) (int) operands[i];
        }
        return method.invoke(null, arguments);
    }

    private static long model(String operation, int bits, long old, long value, long expected) {
        boolean isLess = old << -bits < value << -bits;
        boolean isBelow = Long.compareUnsigned(old, value) < 0;
        switch (operation) {
            case "add": return old + value;
            case "and": return old & value;
            case "or": return old | value;
            case "xor": return old ^ value;
            case "nand": return ~(old & value);
            case "min": return isLess ? old : value;
            case "max": return isLess ? value : old;
            case "unsignedMin": return isBelow ? old : value;
            case "unsignedMax": return isBelow ? value : old;
            case "exchange": return old == expected ? value : old;
            case "load": return old;
            default: return value;
        }
    }

    static void testContendedNeighbours() throws Exception {
        Memory.fill(BLOCK, 0, 16);
        AtomicInteger lanes = new AtomicInteger();
        Check.onThreads(4, () -> {
            long lane = BLOCK + lanes.getAndIncrement();
            for (int i = 0; i < 20_001; i++) {
                // A strong exchange never fails because a neighbour changed.
                Check.equal(i & 0xFF, Atomics.exchangeByte(lane, i, i + 1));
                Atomics.addShort(BLOCK + 6, 1);
                Atomics.addLong(BLOCK + 8, 1);
                Atomics.acquireFence();
                Atomics.fullFence();
            }
        });
        Check.equal(0x01010101 * (20_001 & 0xFF), Atomics.loadInt(BLOCK));
        Check.equal(80_004 & 0xFFFF, Atomics.loadShort(BLOCK + 6));
        Check.equal(80_004, Atomics.loadLong(BLOCK + 8));
    }
}
