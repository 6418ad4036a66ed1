import ecosystem.Ecosystem;
import ecosystem.types.Order;
import ecosystem.types.Types;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.net.URI;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.UUID;
import java.util.function.Function;
import org.rustlang.runtime.RustException;
import org.rustlang.runtime.Tuple2;

/** Seeded values of other crates' types go to Rust and back, and Rust's text shows what it had. */
public final class CrateTypesTest {
    private static final int ROUNDS = 400;

    /** The years up to which all three crates go. */
    private static final long LAST_SECOND =
            Instant.parse("9999-12-29T00:00:00Z").getEpochSecond();

    private static final long FIRST_SECOND =
            Instant.parse("-9999-01-03T00:00:00Z").getEpochSecond();

    @SafeVarargs
    private static <T> void returns(T value, Object text, Function<T, Tuple2<T, String>>... echoes) {
        for (Function<T, Tuple2<T, String>> echo : echoes) {
            Tuple2<T, String> result = echo.apply(value);
            Check.equal(value, result._0);
            Check.equal(text.toString(), result._1);
        }
    }

    @SafeVarargs
    private static <T> void refuses(T value, Function<T, ?>... echoes) {
        for (Function<T, ?> echo : echoes) {
            Check.throwing(IllegalArgumentException.class, () -> echo.apply(value));
        }
    }

    /** An end of the range, or near zero, or anywhere. */
    private static long between(Random random, long least, long most) {
        long[] choices = {least, most, Math.max(least, random.nextInt(3) - 1)};
        int choice = random.nextInt(6);
        return choice < 3 ? choices[choice] : least + Math.floorMod(random.nextLong(), most - least);
    }

    private static BigInteger integer(Random random, int bits) {
        BigInteger size = random.nextInt(4) == 0
                ? BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE)
                : new BigInteger(random.nextInt(bits + 1), random);
        return random.nextBoolean() ? size : size.negate();
    }

    private static String seconds(Instant instant) {
        return instant.getEpochSecond() + " " + instant.getNano();
    }

    public static void datesAndTimes() {
        Random random = new Random(1);
        String[] zones = {"Europe/Berlin", "America/New_York", "Asia/Kathmandu", "Z", "+05:45"};
        for (int round = 0; round < ROUNDS; round++) {
            long nanos = between(random, 0, 999_999_999);
            Instant instant = Instant.ofEpochSecond(between(random, FIRST_SECOND, LAST_SECOND), nanos);
            returns(instant, seconds(instant), Types::chronoInstant, Types::timeInstant, Types::jiffInstant);

            LocalDateTime local = LocalDateTime.ofInstant(instant, ZoneOffset.UTC);
            returns(local, seconds(instant), Types::chronoLocal, Types::timeLocal, Types::jiffLocal);
            LocalDate date = local.toLocalDate();
            returns(date, date.toEpochDay() * 86_400 + " 0", Types::chronoDate, Types::timeDate, Types::jiffDate);
            LocalTime time = local.toLocalTime();
            returns(time, time.toSecondOfDay() + " " + nanos, Types::chronoTime, Types::timeTime, Types::jiffTime);

            int offset = (int) between(random, -18 * 3600, 18 * 3600);
            OffsetDateTime shifted = instant.atOffset(ZoneOffset.ofTotalSeconds(offset));
            returns(shifted, seconds(instant) + " " + offset, Types::chronoOffset, Types::timeOffset);
            ZonedDateTime zoned = Instant.ofEpochSecond(between(random, 600_000_000, 1_700_000_000), nanos)
                    .atZone(ZoneId.of(zones[round % zones.length]));
            returns(zoned, seconds(zoned.toInstant()) + " " + zoned.getOffset().getTotalSeconds(), Types::jiffZoned);

            Duration duration = Duration.ofSeconds(between(random, -1L << 52, 1L << 52), nanos);
            returns(
                    duration,
                    duration.getSeconds() + " " + nanos,
                    Types::chronoDuration,
                    Types::timeDuration,
                    Types::jiffDuration);
        }
    }

    public static void timesThatDoNotFitAreRefused() {
        refuses(Instant.MAX, Types::chronoInstant, Types::timeInstant, Types::jiffInstant);
        refuses(Instant.MIN, Types::chronoInstant, Types::timeInstant, Types::jiffInstant);
        refuses(LocalDate.MIN, Types::chronoDate, Types::timeDate, Types::jiffDate);
        refuses(LocalDateTime.MAX, Types::chronoLocal, Types::timeLocal, Types::jiffLocal);
        refuses(OffsetDateTime.MAX, Types::chronoOffset, Types::timeOffset);
        Duration longest = Duration.ofSeconds(Long.MAX_VALUE, 999_999_999);
        refuses(longest, Types::chronoDuration);
        returns(longest, Long.MAX_VALUE + " 999999999", Types::timeDuration, Types::jiffDuration);
        returns(Duration.ofSeconds(Long.MIN_VALUE), Long.MIN_VALUE + " 0", Types::timeDuration, Types::jiffDuration);
        Check.throwing(IllegalArgumentException.class, Types::leapSecond);
    }

    public static void numbersKeepTheirScale() {
        Random random = new Random(2);
        for (int round = 0; round < ROUNDS; round++) {
            BigDecimal decimal = new BigDecimal(integer(random, 96), (int) between(random, 0, 28));
            returns(decimal, decimal.toPlainString(), Types::decimal);
            BigInteger big = integer(random, 700);
            returns(big, big, Types::bigInt);
            returns(big.abs(), big.abs(), Types::bigUint);
            int scale = (int) between(random, Integer.MIN_VALUE, Integer.MAX_VALUE);
            returns(new BigDecimal(big, scale), "(" + big + ", " + scale + ")", Types::bigDecimal);
        }
        returns(new BigDecimal("1E+3").setScale(0), "1000", Types::decimal);
        refuses(new BigDecimal("1E+3"), Types::decimal);
        refuses(new BigDecimal("1E-29"), Types::decimal);
        refuses(new BigDecimal(BigInteger.ONE.shiftLeft(96)), Types::decimal);
        refuses(new BigDecimal(BigInteger.ONE.shiftLeft(500)), Types::decimal);
        refuses(BigInteger.valueOf(-1), Types::bigUint);
    }

    public static void idsBytesAndCollections() {
        Random random = new Random(3);
        for (int round = 0; round < ROUNDS; round++) {
            UUID id = round < 2 ? new UUID(-round, -round) : new UUID(random.nextLong(), random.nextLong());
            returns(id, id, Types::uuid);
            List<UUID> ids = Collections.nCopies(round % 4, id);
            returns(ids, ids, Types::smallIds);
            byte[] bytes = new byte[round % 40];
            random.nextBytes(bytes);
            returns(bytes, Arrays.toString(bytes), Types::bytes);
            int[] numbers = random.ints(round % 5).toArray();
            returns(numbers, Arrays.toString(numbers), Types::smallNumbers);

            Map<String, Integer> map = new LinkedHashMap<>();
            Arrays.stream(numbers).forEach(number -> map.put("k" + number, number));
            Check.equal(map.toString(), Types.indexMap(map)._0.toString());
            List<Integer> order = new ArrayList<>(map.values());
            Check.equal(order, new ArrayList<>(Types.indexSet(new LinkedHashSet<>(order))._0));
            URI uri = URI.create("https://u@example.org:" + (1000 + round) + "/a%20b?q=" + id + "#f");
            returns(uri, uri, Types::url);
        }
        refuses(URI.create("relative/path"), Types::url);
        Check.throwing(IllegalArgumentException.class, () -> Types.parseUrl("https://example.org/?a=|"));
    }

    private static Object json(Random random, int depth) {
        switch (random.nextInt(depth == 0 ? 6 : 8)) {
            case 0:
                return null;
            case 1:
                return random.nextBoolean();
            case 2:
                return random.nextBoolean() ? Long.MAX_VALUE + random.nextInt(2) : random.nextLong();
            case 3:
                return random.nextBoolean() ? -0.0 : Double.longBitsToDouble(random.nextLong() & ~(1L << 52));
            case 4:
                return new BigInteger(63, random).setBit(63);
            case 5:
                return "\u00e9\"\n" + random.nextInt();
            case 6:
                List<Object> list = new ArrayList<>();
                random.ints(random.nextInt(4)).forEach(ignored -> list.add(json(random, depth - 1)));
                return list;
            default:
                Map<String, Object> map = new TreeMap<>();
                random.ints(random.nextInt(4)).forEach(key -> map.put("k" + key, json(random, depth - 1)));
                return map;
        }
    }

    public static void jsonIsPlainObjects() {
        Random random = new Random(4);
        for (int round = 0; round < ROUNDS; round++) {
            Object value = json(random, 3);
            Check.equal(value, Types.json(value)._0);
        }
        Object mixed = Arrays.asList(1, 2.5f, new BigDecimal("0.1"), null, Collections.singletonMap("a", true));
        Check.equal("[1,2.5,0.1,null,{\"a\":true}]", Types.json(mixed)._1);
        List<Object> cyclic = new ArrayList<>();
        cyclic.add(cyclic);
        for (Object wrong : Arrays.asList(
                Double.NaN,
                new Object(),
                cyclic,
                BigInteger.TEN.pow(30),
                new BigDecimal("0.12345678901234567890123"))) {
            refuses(wrong, Types::json);
        }
    }

    public static void theyAreFields() throws Exception {
        Order order = new Order(new UUID(1, 2), new BigDecimal("1.50"), LocalDate.of(2024, 2, 28), null);
        Types.postpone(order);
        Check.equal(
                new Order(new UUID(1, 2), new BigDecimal("1.50"), LocalDate.of(2024, 2, 29), null), Check.copy(order));
    }

    public static void contextsAreCauses() {
        Throwable thrown = Check.throwing(RustException.class, () -> Ecosystem.port(() -> "x"));
        Check.equal("starting", thrown.getMessage());
        Check.equal("reading the port", thrown.getCause().getMessage());
        Check.equal(
                "invalid digit found in string", thrown.getCause().getCause().getMessage());
        Check.throwing(NumberFormatException.class, () -> Ecosystem.port(() -> "" + Integer.parseInt("x")));
    }
}
