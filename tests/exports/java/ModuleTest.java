import static java.util.Arrays.asList;

import java.lang.reflect.Method;
import java.util.*;
import org.example.geometry.Geometry;
import org.example.geometry.Size;
import org.example.other.Doubling;
import sample.Sample;
import sample.generics.*;
import sample.names.*;
import sample.network.Host;
import sample.network.Network;
import sample.network.ports.Ports;

public class ModuleTest {
    public static void rootFunctionsAndConstants() {
        Check.equal(5, Sample.addNumbers(2, 3));
        switch (Sample.addNumbers(30, 50)) {
            case Ports.HTTP:
                break;
            default:
                throw new AssertionError();
        }
        Check.equal("grüß dich", Sample.GREETING);
        Check.equal(new int[] {2, 3, 5, 7}, Sample.PRIMES);
        Check.equal(250L, Sample.MAX_USERS);
        Check.equal(42L, Doubling.twice(21));
    }

    public static void anApiSpansCrates() {
        Check.equal(7.0, Sample.totalArea(asList(() -> Sample.UNIT_SQUARE, () -> new Size(2, 3))));
        List<String> words = new ArrayList<>();
        Geometry.words("a b").forEachRemaining(words::add);
        Check.equal(asList("a", "b"), words);
    }

    public static void aModuleExportsItsPublicItems() {
        Check.that(Network.isLoopback("::1"));
        Check.equal("[isLoopback, visit]", names(Network.class));
        Check.that(!names(Host.class).contains("raw"));
    }

    static String names(Class<?> type) {
        Set<String> names = new TreeSet<>();
        for (Method method : type.getMethods()) {
            if (method.getDeclaringClass() == type) {
                names.add(method.getName());
            }
        }
        return names.toString();
    }

    public static void aForeignTypeIsMapped() {
        Host host = new Host("10.0.0.2", asList("0:0::1", "10.0.0.1"));
        Check.equal("[10.0.0.1, 10.0.0.2, ::1]", host.all().toString());
        List<String> seen = new ArrayList<>();
        Network.visit(host, seen::add);
        Check.equal(asList("::1", "10.0.0.1"), seen);
        Check.throwing(IllegalArgumentException.class, () -> Network.isLoopback("nowhere"));
    }

    public static void signaturesAndParameterNamesAreKept() throws Exception {
        Method method = sample.tables.Tables.class.getMethod("byLength", Set.class);
        Check.equal("words", method.getParameters()[0].getName());
        Check.equal(
                "java.util.Map<java.lang.Long, java.util.Set<java.lang.String>>",
                method.getGenericReturnType().toString());
        Check.equal(Event.class, Event.Chat.class.getEnclosingClass());
        Check.that(Awkward.class.getMethod("old").isAnnotationPresent(Deprecated.class));
    }

    public static void genericTypesHaveAClassForEachAlias() {
        try (IntStack numbers = new IntStack();
                TextStack texts = new TextStack()) {
            numbers.push(2);
            numbers.push(3);
            texts.push("a");
            Check.equal(5, numbers.sum());
            Check.equal(new int[] {2, 3}, numbers.items());
            Check.equal(asList("a"), texts.items());
            Check.equal(asList(3, "a", null), asList(numbers.pop(), texts.pop(), texts.pop()));
        }
        LabelledTree tree = new LabelledTree("sum", new IntTree.Fork(new IntTree.Leaf(1), new IntTree.Leaf(2)));
        Check.equal(new LabelledDouble("sum", 3), Generics.summarise(tree));
        Check.equal(new IntTree.Leaf(3), tree.content);
    }

    /** E1 and E4 */
    public static void inheritedMembersAndKeywordsKeepTheirMeaning() {
        Awkward awkward = new Awkward(1, 2, 3);
        Check.equal(asList(1, 2, 3), asList(awkward.class_, awkward.in, awkward.default_));
        Check.equal(asList("own hash", -1, 1), asList(awkward.hashCode_(), awkward.getClass_(), awkward.wait_()));
        Check.equal("own text", awkward.toString_());
        Check.equal(new Awkward(1, 2, 3).hashCode(), awkward.hashCode());
        Check.equal(Awkward.class, awkward.getClass());
        Check.equal(123, Awkward.native_(1, 2, 3));
    }

    /** E2 */
    public static void anOwnCloseIsNotRelease() {
        Door door = new Door();
        door.close_();
        Check.that(door.isClosed());
        door.close();
        Check.throwing(IllegalStateException.class, door::isClosed);
    }

    /** E3 */
    public static void variantsMayBeNamedLikeOtherClasses() {
        Event event = Names.nextEvent(new Event.Chat(new Chat("four")));
        Check.equal("four", ((Event.String) event).value);
        event = Names.nextEvent(event);
        Check.equal(new int[] {4}, ((Event.List) event).value);
        event = Names.nextEvent(event);
        Check.equal(asList("4"), ((Event.Object) event).value);
        Check.equal(new Event.Chat(new Chat("4")), Names.nextEvent(event));
    }
}
