import static java.util.Arrays.asList;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import numbers.exact.Exact;
import numbers.exact.Header;
import numbers.wide.*;
import org.rustlang.runtime.Tuple2;
import org.rustlang.runtime.Tuple3;

/** It runs with no Kotlin library. */
public final class UnsignedTest {
    private static final long U32_MAX = 4294967295L;

    /** {@code Wide.census()}, from a JAR whose classes had the bits of each unsigned integer. */
    private static final String CENSUS_AS_BITS = ""
            + "rO0ABXNyABNudW1iZXJzLndpZGUuQ2Vuc3VzAAAAAAAAAAECAA1aAAZpc09wZW5EAARtZWFuRgAFcmF0aW9KAARzaXplTAAHYnlM"
            + "ZXZlbHQAD0xqYXZhL3V0aWwvTWFwO1sABWJ5dGVzdAACW0JMAANpZHN0AA9MamF2YS91dGlsL1NldDtMAAZsaW1pdHN0ABVMbnVt"
            + "YmVycy93aWRlL0xpbWl0cztMAARsb2FkdAAdTG9yZy9ydXN0bGFuZy9ydW50aW1lL1R1cGxlMjtMAARuYW1ldAASTGphdmEvbGFu"
            + "Zy9TdHJpbmc7TAAEcGVlcnQAE0xudW1iZXJzL3dpZGUvUGVlcjtMAAZzb2NrZXR0ABVMbnVtYmVycy93aWRlL1NvY2tldDtMAAZ0"
            + "b3RhbHN0ABBMamF2YS91dGlsL0xpc3Q7eHABwAAAAAAAAAA+gAAAAAAAAAAAAAlzcgAXamF2YS51dGlsLkxpbmtlZEhhc2hNYXA0"
            + "wE5cEGzA+wIAAVoAC2FjY2Vzc09yZGVyeHIAEWphdmEudXRpbC5IYXNoTWFwBQfawcMWYNEDAAJGAApsb2FkRmFjdG9ySQAJdGhy"
            + "ZXNob2xkeHA/QAAAAAAAAXcIAAAAAgAAAAFzcgAOamF2YS5sYW5nLkJ5dGWcTmCE7lD1HAIAAUIABXZhbHVleHIAEGphdmEubGFu"
            + "Zy5OdW1iZXKGrJUdC5TgiwIAAHhwyHNyABNqYXZhLnV0aWwuQXJyYXlMaXN0eIHSHZnHYZ0DAAFJAARzaXpleHAAAAACdwQAAAAC"
            + "c3IAG29yZy5ydXN0bGFuZy5ydW50aW1lLlR1cGxlMwAAAAAAAAABAgADTAACXzB0ABJMamF2YS9sYW5nL09iamVjdDtMAAJfMXEA"
            + "fgAUTAACXzJxAH4AFHhwc3IAEWphdmEubGFuZy5JbnRlZ2VyEuKgpPeBhzgCAAFJAAV2YWx1ZXhxAH4AD/////9zcQB+AA7/c3IA"
            + "D2phdmEubGFuZy5TaG9ydGhNNxM0YNpSAgABUwAFdmFsdWV4cQB+AA/DUHNxAH4AE3NxAH4AFgAAAAFzcQB+AA4BcHh4AHVyAAJb"
            + "QqzzF/gGCFTgAgAAeHAAAAACAf9zcgAXamF2YS51dGlsLkxpbmtlZEhhc2hTZXTYbNdald0qHgIAAHhyABFqYXZhLnV0aWwuSGFz"
            + "aFNldLpEhZWWuLc0AwAAeHB3DAAAAAQ/QAAAAAAAAnNxAH4AFgAAAAdzcQB+ABay0F4AeHNyABNudW1iZXJzLndpZGUuTGltaXRz"
            + "AAAAAAAAAAECAARCAAVsZXZlbEwAAmlkdAATTGphdmEvbGFuZy9JbnRlZ2VyO0wABHBvcnR0ABFMamF2YS9sYW5nL1Nob3J0O0wA"
            + "BXRvdGFsdAAQTGphdmEvbGFuZy9Mb25nO3hwgHBzcQB+ABnDUHNyAA5qYXZhLmxhbmcuTG9uZzuL5JDMjyPfAgABSgAFdmFsdWV4"
            + "cQB+AA///////////3NyABtvcmcucnVzdGxhbmcucnVudGltZS5UdXBsZTIAAAAAAAAAAQIAAkwAAl8wcQB+ABRMAAJfMXEAfgAU"
            + "eHBzcgAPamF2YS5sYW5nLkZsb2F02u3Jots88OwCAAFGAAV2YWx1ZXhxAH4ADz8AAABzcgAQamF2YS5sYW5nLkRvdWJsZYCzwkop"
            + "a/sEAgABRAAFdmFsdWV4cQB+AA8/+AAAAAAAAHQAA2FsbHNyABZudW1iZXJzLndpZGUuUGVlciRQb3J0AAAAAAAAAAECAAFTAAV2"
            + "YWx1ZXhww1BzcgATbnVtYmVycy53aWRlLlNvY2tldAAAAAAAAAABAgAFSQACaWRCAAVsZXZlbFMABm9mZnNldFMABHBvcnRKAAV0"
            + "b3RhbHhw/////////8NQ//////////9zcQB+ABEAAAABdwQAAAABcQB+ACx4";

    private static void refused(String message, Check.Action action) {
        Check.equal(message, Check.throwing(IllegalArgumentException.class, action).getMessage());
    }

    public static void aloneAndAsConstants() {
        Check.equal("255 65535 4294967295 5 18446744073709551615", Wide.describe(255, 65535, U32_MAX, 5, -1));
        Check.equal(2147483648L, Wide.nextId(Integer.MAX_VALUE));
        Check.equal(asList(200, 50000, 65535), asList(Wide.LEVEL, Wide.PORT, Socket.HIGHEST));
        Check.equal(asList(U32_MAX, -1L, U32_MAX), asList(Wide.MASK, Wide.ALL, Wide.MAYBE));
    }

    public static void outOfRange() {
        refused("256 is outside the range of Rust's u8", () -> Wide.describe(256, 0, 0, 0, 0));
        refused("-1 is outside the range of Rust's u8", () -> Wide.describe(-1, 0, 0, 0, 0));
        refused("65536 is outside the range of Rust's u16", () -> Wide.orLast(65536));
        refused("-1 is outside the range of Rust's u32", () -> Wide.nextId(-1));
        refused("4294967296 is outside the range of Rust's u32", () -> Wide.successor().applyAsLong(U32_MAX + 1));
        refused("-1 is outside the range of Rust's usize", () -> Wide.describe(0, 0, 0, -1, 0));
        refused("-2 is outside the range of Rust's usize",
                () -> Wide.flipped(Collections.singletonMap(0, new Tuple2<>(0L, -2L))));
        refused("-3 is outside the range of Rust's u16", () -> new Socket(0, -3, 0, 0, (short) 0).portPlus(0));
        refused("-4 is outside the range of Rust's u16", () -> Wide.through((level, id) -> -4));
        refused("-5 is outside the range of Rust's u16", () -> Wide.askRouter(id -> -5));
    }

    public static void boxed() {
        Check.equal(65535, Wide.orLast(null));
        Check.equal(
                asList(new Tuple3<>(1L, U32_MAX, 255)),
                Wide.flipped(Collections.singletonMap(255, new Tuple2<>(U32_MAX, 1L))));
        List<Integer> queue = new ArrayList<>(asList(128));
        Wide.pushLast(queue);
        Check.equal(asList(128, 255), queue);
        Wide.lastPorts().forEachRemaining(queue::add);
        Check.equal(asList(128, 255, 65534, 65535), queue);
        Check.equal(200, Wide.later(200).join());
    }

    public static void arraysKeepTheirBits() {
        Check.equal(new int[] {Integer.MAX_VALUE, -1}, Wide.halved(new int[] {-1}, new long[] {-1}));
    }

    public static void callbacks() {
        Check.equal("65535", Wide.through((level, id) -> level == 255 && id == U32_MAX ? 65535 : 0));
        Check.equal(-2, Wide.signedThrough((left, right) -> (int) (left + right)));
        Check.equal(U32_MAX, Wide.successor().applyAsLong(U32_MAX - 1));
        Check.equal("65535 4294967040", Wide.askRouter(id -> (int) (id >> 16)));
        Check.equal("Some(65535) None", Wide.askFinder(id -> id == null ? null : (Integer) (int) (id >> 16)));
        try (Ticker ticker = new Ticker(U32_MAX - 200)) {
            Check.equal(U32_MAX, ticker.advance(200));
            Check.equal("65535 4294967040", Wide.askRouter(ticker));
        }
    }

    public static void printedWithNoSign() {
        Check.equal(
                "Census(byLevel={200=[(4294967295, -1, 50000), (1, 1, null)]}, ids=[7, 3000000000], "
                        + "totals=[18446744073709551615], bytes=[1, 255], peer=Port(value=50000), "
                        + "limits=Limits(port=50000, id=null, total=18446744073709551615, level=128), "
                        + "socket=Socket(level=255, port=50000, id=4294967295, total=18446744073709551615, offset=-1), "
                        + "name=all, isOpen=true, load=(0.5, 1.5), ratio=0.25, mean=-2.0, size=9)",
                Wide.census().toString());
    }

    public static void reflectionNeedsNoKotlin() throws Exception {
        for (Class<?> type : asList(Limits.class, Peer.Port.class, Ticker.class, Finder.class, Router.class)) {
            Check.that(type.getMethods().length > 0 && type.getDeclaredMethods().length > 0);
        }
        List<String> properties = new ArrayList<>();
        for (java.beans.PropertyDescriptor it : java.beans.Introspector.getBeanInfo(Limits.class).getPropertyDescriptors()) {
            properties.add(it.getName());
        }
        Check.equal(asList("class", "id", "level", "port", "total"), properties);
    }

    private static Object read(byte[] bytes) throws Exception {
        return new ObjectInputStream(new ByteArrayInputStream(bytes)).readObject();
    }

    public static void serialized() throws Exception {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ObjectOutputStream stream = new ObjectOutputStream(bytes)) {
            stream.writeObject(Wide.census());
        }
        for (Object copy : asList(read(bytes.toByteArray()), read(Base64.getDecoder().decode(CENSUS_AS_BITS)))) {
            Check.equal(Wide.census(), copy);
            Check.equal(Wide.census().hashCode(), copy.hashCode());
        }
    }

    @SuppressWarnings("deprecation")
    public static void exactDeclarationsKeepTheBits() {
        Check.equal(-1, Exact.MASK);
        Check.equal("255 65535 4294967295 18446744073709551615", Exact.describe((byte) -1, '\uffff', -1, -1));
        Map<Integer, Short> keyed = Exact.keyed(-1, key -> key + 5);
        Check.equal(asList(5, -1), new ArrayList<>(keyed.keySet()));
        Check.equal((short) -1, keyed.get(-1));
        Check.equal(65535, Exact.portOf(new Header((short) -1)));
        Check.equal(U32_MAX, Exact.onlyAnnotated(U32_MAX));
    }
}
