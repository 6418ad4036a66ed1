import idioms.defaults.Counter;
import idioms.defaults.Defaults;
import idioms.defaults.Settings;
import idioms.defaults.Shape;
import idioms.generic_traits.Digits;
import idioms.generic_traits.GenericTraits;
import idioms.generic_traits.LongParser;
import idioms.generic_traits.Memory;
import idioms.generic_traits.NamedStore;
import idioms.generic_traits.Scores;
import idioms.generic_traits.StringStore;
import idioms.macros.Doubler;
import idioms.macros.Macros;
import idioms.macros.Metres;
import idioms.macros.conditional.Conditional;
import idioms.macros.conditional.Conf;
import idioms.macros.conditional.Engine;
import idioms.mappings.Mappings;
import idioms.mappings.Package;
import idioms.properties.Properties;
import idioms.properties.Thermostat;
import java.lang.reflect.Modifier;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Iterator;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.rustlang.runtime.RustException;
import org.rustlang.runtime.Tuple2;

/** Defaults, properties, generic traits, mappings, and the attribute in macros and under conditions. */
public final class MemberTest {
    public static void overloadsLeaveOutDefaultsFromTheLast() {
        Check.equal("Hi Dr Ann!!", Defaults.greet("Hi", "Ann", "Dr ", 2));
        Check.equal("Hi Dr Ann!", Defaults.greet("Hi", "Ann", "Dr "));
        Check.equal("Hi Ann!", Defaults.greet("Hi", "Ann"));
        Check.equal("Hello Ann!", Defaults.greet("Ann"));
        Check.equal(Duration.ofMillis(2), Defaults.wait_().join());
        Check.equal("a", Defaults.pad("a"));
        Check.equal(new Shape.Circle(2), new Shape.Circle().scaled());
        try (Counter counter = new Counter()) {
            Check.equal(11L, counter.add());
            Check.equal(111L, counter.read().join());
        }
    }

    public static void fieldsHaveDefaults() {
        Settings settings = new Settings("h");
        Check.equal(new Settings("h", 50_000, null, Collections.emptyList(), 3L), settings);
        Check.equal("h:80/", new Settings("h", 80).url());
        settings.tags.add("only this one's");
        Check.that(new Settings("h").tags.isEmpty());
    }

    public static void objectsHaveProperties() {
        try (Thermostat thermostat = new Thermostat()) {
            thermostat.setName("attic");
            thermostat.setTarget(18);
            thermostat.setOn(true);
            thermostat.setDelay(Duration.ofSeconds(1));
            Check.throwing(RustException.class, () -> thermostat.setTarget(40));
            Check.throwing(IllegalArgumentException.class, () -> thermostat.setSerial(-1));
            Check.equal("attic at 18", thermostat.getLabel());
            Check.equal("ATTIC", thermostat.getName());
            Check.equal(4_294_967_295L, thermostat.getSerial());
            Check.equal(Duration.ofSeconds(1), thermostat.getDelay());
            Check.equal("C", thermostat.getUnit());
            Check.that(thermostat.isOn());
        }
        Check.throwing(NoSuchMethodException.class, () -> Thermostat.class.getMethod("setUnit", String.class));
        Check.equal("mine", Properties.titleOf(() -> "mine"));
    }

    public static void anOpenClassCanBeExtended() {
        Check.that(
                !Modifier.isFinal(Thermostat.class.getModifiers()) && Modifier.isFinal(Counter.class.getModifiers()));
        try (Thermostat fixed = new Thermostat() {
            @Override
            public double getTarget() {
                return super.getTarget() + 1;
            }
        }) {
            Check.equal(21.0, fixed.getTarget());
            Check.equal(20.0, Properties.targetOf(fixed));
        }
    }

    public static void eachUseOfAGenericTraitHasAnInterface() {
        Scores scores = key -> key.isEmpty() ? null : key.length();
        Check.equal(5, GenericTraits.total(scores, Arrays.asList("ab", "", "abc")));
        StringStore memory = new Memory(Collections.singletonMap("a", "b"));
        Check.that(memory.has("a") && !memory.has("b"));
        Check.equal("B", GenericTraits.shout(memory, "a"));
        Check.equal("me?", GenericTraits.ownEntry(new NamedStore() {
            @Override
            public String get(String key) {
                return key + "?";
            }

            @Override
            public String name() {
                return "me";
            }
        }));
        Check.equal(
                12L,
                GenericTraits.twoAfter(after -> CompletableFuture.completedFuture(after + 1), 10)
                        .join());
    }

    public static void associatedTypesAreConcrete() throws Exception {
        LongParser boxed = GenericTraits.digits();
        for (LongParser parser : Arrays.asList(new Digits(), boxed)) {
            Check.equal(42L, parser.parse("42"));
            Check.equal("x is no number", GenericTraits.parseOrExplain(parser, "x"));
        }
        ((AutoCloseable) boxed).close();
        Check.equal("3", GenericTraits.parseOrExplain(String::length, "abc"));
    }

    public static void aMappingFollowsItsType() {
        Check.equal("1.10", Mappings.newest(Arrays.asList("1.9", "0.1"), Arrays.asList("1.10")));
        Check.throwing(IllegalArgumentException.class, () -> Mappings.newest(Arrays.asList("x"), Arrays.asList()));
        Iterator<String> both = Mappings.bump("01.2", old -> old + "5");
        Check.equal("1.2 1.25", both.next() + " " + both.next());
        Package one = new Package("1.0", Collections.singletonMap("2.0", new Tuple2<>("a", 7L)));
        Mappings.upgrade(one);
        Check.equal(new Package("2.0", Collections.singletonMap("2.0", new Tuple2<>("a", 7L))), one);
        Check.equal("3.11", Mappings.latest(after -> after + "1", "3.1").join());
    }

    public static void aNewtypeIsWhatItWraps() {
        Check.equal(new long[] {2, 3, 10}, Mappings.nextIds(new long[] {1, 2}, 9L));
        List<String> names = new ArrayList<>();
        Check.equal(Arrays.asList("2.0", "1.0"), Mappings.note("k", Arrays.asList("1.0", "02.0"), names));
        Check.equal(Arrays.asList("k"), names);
    }

    public static void itWorksInMacros() {
        Check.equal(new Metres(12), new Metres(2).times().times(3));
        Check.equal("Metres", new Metres(1).label());
        Check.throwing(RustException.class, new Metres(Integer.MAX_VALUE)::times);
        Check.equal(6, Macros.doubleWith(new Doubler() {}, 3));
    }

    public static void itFollowsConditions() {
        Check.equal(5, new Engine(new Conf(3), 2).getSize());
        Check.equal(4, Conditional.levelOf(() -> 4));
    }
}
