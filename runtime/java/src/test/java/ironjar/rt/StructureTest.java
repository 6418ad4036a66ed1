package ironjar.rt;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.*;
import org.rustlang.runtime.*;

final class StructureTest {
    /** The same seed gives the same value, with arrays or with lists in their place, which the JDK can compare. */
    private static Object value(Random random, int depth, boolean hasArrays) {
        int kind = random.nextInt(depth == 0 ? 3 : 6);
        if (kind == 0) {
            return new Object[] {null, "a", Double.NaN, 0.0, -0.0}[random.nextInt(5)];
        }
        if (kind < 3) {
            float number = random.nextBoolean() ? Float.NaN : 1;
            return hasArrays ? new float[] {number} : Collections.singletonList(number);
        }
        List<Object> list = new ArrayList<>();
        Map<Object, Object> map = new LinkedHashMap<>();
        Set<Object> keys = new HashSet<>();
        for (int i = random.nextInt(3); i > 0; i--) {
            long seed = random.nextLong();
            Object member = value(new Random(seed), depth - 1, hasArrays);
            list.add(member);
            if (keys.add(value(new Random(seed), depth - 1, false))) {
                map.put(member, value(random, 0, hasArrays));
            }
        }
        return kind == 3 ? list : kind == 4 ? map : map.keySet();
    }

    static void testAgreesWithTheJdkOnValuesWithoutArrays() {
        Random seeds = new Random(1);
        for (int round = 0; round < 20_000; round++) {
            long one = seeds.nextLong();
            long two = round % 10 == 0 ? one : seeds.nextLong();
            Object first = value(new Random(one), 2, true);
            Object second = value(new Random(two), 2, true);
            Object plain = value(new Random(one), 2, false);
            boolean isEqual = Objects.equals(plain, value(new Random(two), 2, false));
            Check.same(isEqual, Structure.equal(first, second));
            Check.that(!isEqual || Structure.hash(first) == Structure.hash(second));
            Check.same(String.valueOf(plain), Structure.toString(first));
        }
    }

    static void testSetsCountTheirEqualArrays() {
        Set<int[]> first = new HashSet<>(Arrays.asList(new int[] {1}, new int[] {1}, new int[] {2}));
        Set<int[]> second = new HashSet<>(Arrays.asList(new int[] {1}, new int[] {2}, new int[] {2}));
        Check.that(!Structure.equal(first, second) && !Structure.equal(new int[] {1}, new long[] {1}));
    }

    static void testLargeMapsTakeLinearlyManyComparisons() {
        int[] comparisons = {0};
        class Counted {
            @Override
            public boolean equals(Object other) {
                return ++comparisons[0] > 0;
            }

            @Override
            public int hashCode() {
                return 0;
            }
        }
        List<Map<Object, Object>> maps = Arrays.asList(new IdentityHashMap<>(), new IdentityHashMap<>());
        for (Map<Object, Object> map : maps) {
            for (int i = 0; i < 10_000; i++) {
                map.put(new Tuple3<>(new Counted(), new int[] {i / 100}, i % 100), i);
            }
        }
        Check.that(Structure.equal(maps.get(0), maps.get(1)) && comparisons[0] < 11_000);
    }

    static void testTuples() throws Exception {
        Tuple2<byte[], String> pair = new Tuple2<>(new byte[] {1, 2}, null);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        new ObjectOutputStream(bytes).writeObject(pair);
        Object copy = new ObjectInputStream(new ByteArrayInputStream(bytes.toByteArray())).readObject();
        Check.that(pair.equals(copy) && pair.hashCode() == copy.hashCode());
        Check.that(!pair.equals(new Tuple2<>(pair._0, "")) && !pair.equals(new Tuple1<>(pair._0)));
        Check.same("([1, 2], null)", pair.toString());
        Check.equal(11, new Tuple12<>(0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11).component12());
    }
}
