import idioms.standard.Standard;
import java.math.BigInteger;
import java.net.Inet4Address;
import java.net.Inet6Address;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.rustlang.runtime.Range;
import org.rustlang.runtime.RangeInclusive;
import org.rustlang.runtime.Tuple2;

/** Seeded values of std's types go to Rust and back, and Rust's text shows what it had. */
public final class StandardTypesTest {
    private static final int ROUNDS = 500;

    private static byte[] bytes(Random random, int length) {
        byte[] bytes = new byte[length];
        for (int i = 0; i < length; i++) {
            bytes[i] = (byte) (random.nextBoolean() ? -random.nextInt(2) : random.nextInt());
        }
        return bytes;
    }

    public static void addresses() throws Exception {
        Random random = new Random(1);
        for (int round = 0; round < ROUNDS; round++) {
            Inet4Address old = (Inet4Address) InetAddress.getByAddress(bytes(random, 4));
            Check.equal(new Tuple2<>(old, old.getHostAddress()), Standard.ipv4(old));
            Check.equal(new Tuple2<>(old, old.getHostAddress()), Standard.ip(old));
            Inet6Address wide = Inet6Address.getByAddress(null, bytes(random, 16), -1);
            Check.equal(wide, Standard.ipv6(wide)._0);
            Check.equal(InetAddress.getByAddress(wide.getAddress()), InetAddress.getByName(Standard.ip(wide)._1));
            InetSocketAddress socket = new InetSocketAddress(old, round < 2 ? round * 65535 : random.nextInt(65536));
            Check.equal(new Tuple2<>(socket, old.getHostAddress() + ":" + socket.getPort()), Standard.socket(socket));
        }
    }

    public static void addressesLoseNothing() {
        for (String text : Arrays.asList("[fe80::1%7]:80", "[::ffff:1.2.3.4]:1", "[::]:0")) {
            Check.equal(text, Standard.socket(Standard.parseSocket(text))._1);
        }
        Check.throwing(
                IllegalArgumentException.class,
                () -> Standard.ip(Standard.parseSocket("[fe80::1%7]:80").getAddress()));
        Check.throwing(
                IllegalArgumentException.class, () -> Standard.socket(InetSocketAddress.createUnresolved("a", 1)));
        Check.throwing(NullPointerException.class, () -> Standard.ip(null));
    }

    public static void numbersAndRanges() throws Exception {
        Random random = new Random(2);
        for (int round = 0; round < ROUNDS; round++) {
            long number = round < 2 ? Long.MAX_VALUE + round : random.nextLong() | 1;
            Check.equal(new Tuple2<>(number, Long.toString(number)), Standard.nonZero(number));
            Range<Integer> range = new Range<>((int) number, (int) (number >> 32));
            Check.equal(new Tuple2<>(range, range.toString()), Standard.range(range));
            RangeInclusive<Long> inclusive = new RangeInclusive<>(number >>> 32, number & 0xFFFF_FFFFL);
            Check.equal(new Tuple2<>(inclusive, inclusive.toString()), Check.copy(Standard.inclusive(inclusive)));
        }
        Check.equal(new Tuple2<>(255, "Some(255)"), Standard.nonZeroByte(255));
        Check.equal(new Tuple2<>(null, "None"), Standard.nonZeroByte(null));
        Check.throwing(IllegalArgumentException.class, () -> Standard.nonZero(0));
        Check.throwing(IllegalArgumentException.class, () -> Standard.nonZeroByte(256));
        Check.throwing(IllegalArgumentException.class, () -> Standard.inclusive(new RangeInclusive<>(-1L, 0L)));
    }

    public static void bytesAreFoundByContent() throws Exception {
        Random random = new Random(3);
        Map<BigInteger, Integer> oracle = new HashMap<>();
        Map<byte[], Integer> map = Standard.byBytes(Collections.emptyMap())._0;
        for (int round = 0; round < ROUNDS; round++) {
            byte[] key = bytes(random, 2);
            BigInteger number = new BigInteger(key);
            Check.equal(oracle.get(number), map.get(key.clone()));
            Check.equal(
                    round % 3 == 0 ? oracle.remove(number) : oracle.put(number, round),
                    round % 3 == 0 ? map.remove(key) : map.put(key, round));
            Map<byte[], Integer> back = Standard.byBytes(map)._0;
            Check.that(back.equals(map)
                    && back.hashCode() == map.hashCode()
                    && back.keySet().equals(map.keySet()));
            Check.equal(oracle.size(), back.size());
            map = back;
        }
        Check.equal(map, Check.copy(map));
        Set<byte[]> set = Standard.hashes(new HashSet<>(Arrays.asList(new byte[] {1, 2}, new byte[] {1, 2})))._0;
        Check.that(set.contains(new byte[] {1, 2}) && !set.add(new byte[] {1, 2}) && !set.contains(new byte[] {2, 1}));
        Check.equal("[[1, 2]]", set.toString());
    }
}
