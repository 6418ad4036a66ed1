import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.time.Instant;
import java.util.*;
import java.util.function.Supplier;
import org.rustlang.runtime.Tuple2;
import sample.nested.Node;
import sample.nested.Parcel;

/** Makes nested values from a seed, and adds up their leaves as {@code Parcel::checksum} should. */
final class RandomValues {
    private static final int MAX_DEPTH = 6;
    private static final int LEAF_KINDS = 8;
    private static final int BRANCH_KINDS = 5;
    private static final long BILLION = 1_000_000_000;
    private static final BigInteger MODULUS = BigInteger.valueOf(1_000_000_007);
    private static final long[] EDGE_BITS = {0, 1, -1, 0x80, 0x8000, 1L << 31, Long.MIN_VALUE, Long.MAX_VALUE};
    private static final double[] EDGE_FLOATS = {Double.NaN, -0.0, Double.NEGATIVE_INFINITY, Double.MIN_VALUE};
    /** The first and last code points of each length in UTF-8, without the surrogates. */
    private static final int[][] LETTERS = {{0, 0x7F}, {0x80, 0x7FF}, {0x800, 0xD7FF}, {0xE000, 0xFFFF}, {0x10000, 0x10FFFF}};

    long checksum;

    private final SplittableRandom random;

    RandomValues(long seed) {
        random = new SplittableRandom(seed);
    }

    Parcel parcel() {
        return new Parcel(text(), new Node.Sequence(Arrays.asList(node(1), node(1), node(1))));
    }

    private Node node(int depth) {
        if (random.nextInt(MAX_DEPTH) < depth) {
            return leaf();
        }
        Supplier<Node> child = () -> node(depth + 1);
        switch (random.nextInt(BRANCH_KINDS)) {
            case 0:
                return new Node.Optionals(optional(() -> unsignedByte() & 0xFF), optional(child));
            case 1:
                return new Node.Sequence(list(child));
            case 2:
                return new Node.Pairs(optional(() -> list(() -> new Tuple2<>(text(), child.get()))));
            case 3:
                return new Node.Table(map(this::text, () -> optional(child)));
            default:
                Supplier<Parcel> parcel = () -> new Parcel(optional(this::text), child.get());
                return new Node.Groups(map(() -> (int) counted((int) bits()), () -> list(parcel)));
        }
    }

    private Node leaf() {
        switch (random.nextInt(LEAF_KINDS)) {
            case 0:
                checksum++;
                return Node.Nothing.INSTANCE;
            case 1:
                return new Node.Scalars(
                        counted(bits() & 1) == 1,
                        (byte) counted((byte) bits()),
                        (int) counted(bits() & 0xFFFF),
                        counted(bits() & 0xFFFF_FFFFL),
                        counted(bits()),
                        (int) counted(letter()));
            case 2:
                return floats();
            case 3:
                return new Node.Wide(counted(wide(bits())), counted(wide(bits()).mod(BigInteger.ONE.shiftLeft(128))));
            case 4:
                return new Node.Text(text());
            case 5:
                return times();
            case 6:
                return arrays();
            default:
                return new Node.Words(map(this::text, () -> null).keySet());
        }
    }

    private Node floats() {
        boolean isEdge = random.nextInt(3) == 0;
        double large = isEdge ? EDGE_FLOATS[random.nextInt(EDGE_FLOATS.length)] : Double.longBitsToDouble(bits());
        float small = isEdge ? (float) large : Float.intBitsToFloat((int) bits());
        checksum += Integer.toUnsignedLong(Float.floatToRawIntBits(small)) + Double.doubleToRawLongBits(large);
        return new Node.Floats(small, large);
    }

    private Node times() {
        Duration span = Duration.ofSeconds(bits() >>> 1, random.nextLong(BILLION));
        Instant time = Instant.ofEpochSecond(bits() >> 10, random.nextLong(BILLION));
        checksum += (span.getSeconds() + time.getEpochSecond()) * BILLION + span.getNano() + time.getNano();
        return new Node.Times(span, time);
    }

    private Node arrays() {
        byte[] bytes = new byte[length()];
        for (int i = 0; i < bytes.length; i++) {
            bytes[i] = unsignedByte();
        }
        short[] triple = new short[3];
        for (int i = 0; i < triple.length; i++) {
            triple[i] = (short) counted((short) bits());
        }
        return new Node.Arrays(bytes, triple, list(() -> optional(() -> random.longs(length()).map(this::counted).toArray())));
    }

    private String text() {
        StringBuilder text = new StringBuilder();
        boolean isAscii = random.nextBoolean();
        for (int left = length(); left > 0; left--) {
            text.appendCodePoint(isAscii ? random.nextInt(0x80) : letter());
        }
        for (byte unit : text.toString().getBytes(StandardCharsets.UTF_8)) {
            checksum += unit & 0xFF;
        }
        return text.toString();
    }

    private int letter() {
        int[] range = LETTERS[random.nextInt(LETTERS.length)];
        return random.nextBoolean() ? range[random.nextInt(2)] : random.nextInt(range[0], range[1]);
    }

    private <T> T optional(Supplier<T> content) {
        return random.nextInt(4) == 0 ? null : content.get();
    }

    private <T> List<T> list(Supplier<T> element) {
        List<T> list = random.nextBoolean() ? new ArrayList<>() : new LinkedList<>();
        for (int left = random.nextInt(4); left > 0; left--) {
            list.add(element.get());
        }
        return list;
    }

    private <K, V> Map<K, V> map(Supplier<K> keys, Supplier<V> values) {
        Map<K, V> map = random.nextBoolean() ? new HashMap<>() : new TreeMap<>();
        for (int left = random.nextInt(4); left > 0; left--) {
            long before = checksum;
            K key = keys.get();
            if (map.containsKey(key)) {
                checksum = before;
            } else {
                map.put(key, values.get());
            }
        }
        return map;
    }

    private int length() {
        return random.nextInt(random.nextInt(20) == 0 ? 600 : 10);
    }

    private byte unsignedByte() {
        return (byte) counted(bits() & 0xFF);
    }

    private BigInteger wide(long high) {
        return BigInteger.valueOf(high).shiftLeft(64).add(new BigInteger(Long.toUnsignedString(bits())));
    }

    private long bits() {
        return random.nextInt(3) == 0 ? EDGE_BITS[random.nextInt(EDGE_BITS.length)] : random.nextLong();
    }

    private long counted(long number) {
        checksum += number;
        return number;
    }

    private BigInteger counted(BigInteger number) {
        checksum += number.remainder(MODULUS).longValue();
        return number;
    }
}
