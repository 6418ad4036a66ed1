import static java.util.Arrays.asList;
import static sample.tables.Tables.*;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Paths;
import java.time.Duration;
import java.time.Instant;
import java.util.*;
import org.rustlang.runtime.Tuple1;
import org.rustlang.runtime.Tuple2;
import sample.enums.Shape;

public class TableTest {
    static <T> void shown(T value, String rustText, Tuple2<T, String> result) {
        Check.equal(value, result._0);
        Check.equal(rustText, result._1);
    }

    public static void primitives() {
        shown(true, "true", showBool(true));
        shown((byte) -128, "-128", showI8((byte) -128));
        shown((short) -2, "-2", showI16((short) -2));
        shown(Integer.MIN_VALUE, "-2147483648", showI32(Integer.MIN_VALUE));
        shown(Long.MIN_VALUE, "-9223372036854775808", showI64(Long.MIN_VALUE));
        shown(-1L, "-1", showIsize(-1));
        shown(-0f, "-0.0", showF32(-0f));
        shown(Double.NaN, "NaN", showF64(Double.NaN));
        nothing();
    }

    public static void unsignedKeepTheirValuesWhereTheyFit() {
        shown(255, "255", showU8(255));
        shown(65535, "65535", showU16(65535));
        shown(4294967295L, "4294967295", showU32(4294967295L));
        shown(-1L, "18446744073709551615", showU64(-1));
        shown(Long.MAX_VALUE, "9223372036854775807", showUsize(Long.MAX_VALUE));
    }

    public static void charsAreCheckedCodePoints() {
        shown(0x1F980, "'\uD83E\uDD80'", showChar(0x1F980));
        for (int bad : new int[] {-1, 0xD800, 0x110000}) {
            Check.throwing(IllegalArgumentException.class, () -> showChar(bad));
            Check.throwing(IllegalArgumentException.class, () -> reverseChars(new int[] {'a', bad}));
        }
    }

    public static void bigIntegersAreChecked() {
        BigInteger half = BigInteger.ONE.shiftLeft(127);
        BigInteger most = half.shiftLeft(1).subtract(BigInteger.ONE);
        for (BigInteger fits : asList(half.negate(), half.subtract(BigInteger.ONE), BigInteger.valueOf(-1))) {
            shown(fits, fits.toString(), showI128(fits));
        }
        shown(most, most.toString(), showU128(most));
        Check.throwing(IllegalArgumentException.class, () -> showI128(half));
        Check.throwing(IllegalArgumentException.class, () -> showI128(half.negate().subtract(BigInteger.ONE)));
        Check.throwing(IllegalArgumentException.class, () -> showU128(most.add(BigInteger.ONE)));
        Check.throwing(IllegalArgumentException.class, () -> showU128(BigInteger.valueOf(-1)));
        Check.equal(asList(half, most), reverseU128s(asList(most, half)));
    }

    public static void primitiveArrays() {
        Check.equal(new boolean[] {false, true}, reverseBools(new boolean[] {true, false}));
        Check.equal(new byte[] {-2, 1}, reverseU8s(new byte[] {1, -2}));
        Check.equal(new short[] {-2, 1}, reverseU16s(new short[] {1, -2}));
        Check.equal(new int[] {-2, 1}, reverseI32s(new int[] {1, -2}));
        Check.equal(new long[] {-2, 1}, reverseUsizes(new long[] {1, -2}));
        Check.equal(new float[] {-2, 1}, reverseF32s(new float[] {1, -2}));
        Check.equal(new double[] {-2, 1}, reverseF64s(new double[] {1, -2}));
        Check.equal(new int[] {0x1F980, 'a'}, reverseChars(new int[] {'a', 0x1F980}));
        Check.equal(new byte[0], reverseI8s(new byte[0]));
        Check.equal(new byte[] {2, 3, 4, 1}, rotate(new byte[] {1, 2, 3, 4}));
        Check.throwing(IllegalArgumentException.class, () -> rotate(new byte[3]));
    }

    public static void optionsAreNullableAndBoxed() {
        Check.equal(asList(true, false), asList(orFalse(true), orFalse(null)));
        Check.equal(253, orZeroU8(253));
        Check.equal((short) -3, orZeroI16((short) -3));
        Check.equal(asList(3L, 0L), asList(orZeroU32(3L), orZeroU32(null)));
        Check.equal(-3L, orZeroI64(-3L));
        Check.equal(-3f, orZeroF32(-3f));
        Check.equal(-3d, orZeroF64(-3d));
        Check.equal(BigInteger.ZERO, orZeroI128(null));
        Check.equal("ccc", longest(asList("a", "ccc", "bb"), null));
        Check.equal("other", longest(asList(), "other"));
        Check.equal(null, longest(asList(), null));
    }

    public static void strings() {
        Check.equal("GRÜSS", shout("grüß"));
        Check.equal("one", firstWord("one two"));
        Check.equal(asList("a b", "ab"), asList(withoutTabs("a\tb"), withoutTabs("ab")));
        Check.equal("a-b", join(asList("a", "b"), "-"));
    }

    /** E6 */
    public static void nulAndEmojiArriveWholeAndALoneSurrogateIsRefused() {
        String text = "a\0b\uD83E\uDD80";
        Check.equal(text.getBytes(StandardCharsets.UTF_8), utf8Of(text));
        Check.equal(text, firstWord(text));
        for (String lone : asList("\uD83E", "a\uDD80", "\uDD80\uD83E", "\uD83E\uD83E\uDD80")) {
            Check.throwing(IllegalArgumentException.class, () -> utf8Of(lone));
        }
    }

    public static void mutableArgumentsAreWrittenBack() {
        int[] numbers = {2, -3};
        squareAll(numbers);
        Check.equal(new int[] {4, 9}, numbers);
        List<String> fixedSize = asList("b", "a");
        sortWords(fixedSize);
        Check.equal(asList("a", "b"), fixedSize);
        List<String> growing = new LinkedList<>(fixedSize);
        appendCount(growing, null);
        Check.equal(asList("a", "b", "2"), growing);
        Map<String, Long> counts = new HashMap<>();
        countInto(counts, "x");
        countInto(counts, "x");
        Check.equal(Collections.singletonMap("x", 2L), counts);
    }

    public static void collectionsKeepRustsOrder() {
        Map<Long, Set<String>> groups = byLength(new HashSet<>(asList("ccc", "b", "bbb", "a")));
        Check.equal("{1=[a, b], 3=[bbb, ccc]}", groups.toString());
        Check.equal(Collections.singletonMap(1, "one"), invert(Collections.singletonMap("one", 1)));
        Check.equal(asList(2, 3, 1), rotateQueue(asList(1, 2, 3)));
        List<double[]> columns = transpose(asList(new double[] {1, 2}, new double[] {3, 4}));
        Check.equal(new Object[] {new double[] {1, 3}, new double[] {2, 4}}, columns.toArray());
    }

    public static void longListsNeedNoHandleEach() {
        List<String> words = new ArrayList<>(Collections.nCopies(200_000, "w"));
        words.add("longest");
        Check.equal("longest", longest(words, null));
        sortWords(words);
        Check.equal("longest", words.get(0));
    }

    public static void boxesAndTuples() {
        Check.equal(2, boxedPlusOne(1, new byte[1]));
        Check.equal(new Tuple2<>("one", 1), swap(new Tuple2<>(1, "one")));
        Check.equal(7, widest(new Tuple1<>(7))._0);
        Check.equal(10, widest(new Tuple1<>(7))._10);
    }

    public static void timesAndPaths() {
        Duration step = Duration.ofSeconds(3, 700_000_001);
        for (Instant time : asList(Instant.ofEpochSecond(1_700_000_000, 5), Instant.ofEpochSecond(-99, 7))) {
            Check.equal(new Tuple2<>(time.plus(step), step.multipliedBy(2)), later(time, step));
        }
        Check.throwing(IllegalArgumentException.class, () -> later(Instant.EPOCH, step.negated()));
        Check.equal(Paths.get("a b", "c.md"), withExtension(Paths.get("a b", "c.txt"), "md"));
    }

    public static void rowsNest() {
        Tuple2<String, Shape> dot = new Tuple2<>("dot", new Shape.Circle(0));
        Tuple2<String, Shape> none = new Tuple2<>("none", Shape.Empty.INSTANCE);
        Check.equal(asList(none, dot), reverseNamed(asList(dot, none)));
        Check.equal(null, reverseNamed(null));
    }

    public static void aJavaObjectCrossesAsItself() {
        StringBuilder object = new StringBuilder("text");
        Check.same(object, describe(object)._0);
        Check.equal("java.lang.StringBuilder text", describe(object)._1);
    }
}
