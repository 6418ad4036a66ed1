import static java.util.Arrays.asList;
import static sample.tables.Tables.*;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.*;
import java.util.concurrent.FutureTask;
import org.rustlang.runtime.RustPanic;
import org.rustlang.runtime.Tuple2;
import sample.Sample;
import sample.closures.Closures;
import sample.enums.*;
import sample.faults.Faults;
import sample.objects.Account;
import sample.traits.Traits;
import sample.values.*;

@SuppressWarnings({"unchecked", "rawtypes"})
public class MisuseTest {
    static <T extends Throwable> T refused(Class<T> type, Check.Action misuse) {
        T thrown = Check.throwing(type, misuse);
        Check.equal("STILL WORKS", shout("still works"));
        return thrown;
    }

    public static void nullAsAnArgument() {
        Check.that(refused(NullPointerException.class, () -> shout(null)).getMessage().contains("text"));
        refused(NullPointerException.class, () -> new Shape.Line(Point.ORIGIN, null));
        refused(NullPointerException.class, () -> Shape.variantIndex(null));
        int tried = 0;
        for (Class<?> type : asList(sample.tables.Tables.class, Traits.class, Values.class, Sample.class)) {
            for (Method method : type.getDeclaredMethods()) {
                Class<?>[] types = method.getParameterTypes();
                boolean isOptional = method.getName().matches("or[A-Z].*|reverseNamed");
                if (types.length > 0 && !isOptional && Arrays.stream(types).noneMatch(Class::isPrimitive)) {
                    Check.Action call = () -> method.invoke(null, new Object[types.length]);
                    Check.equal(
                            NullPointerException.class,
                            refused(InvocationTargetException.class, call).getCause().getClass());
                    tried++;
                }
            }
        }
        Check.that(tried > 40);
    }

    public static void nullInsideAnArgument() {
        Shape.Line line = new Shape.Line(Point.ORIGIN, Point.ORIGIN);
        line._1 = null;
        refused(NullPointerException.class, line::area);
        refused(NullPointerException.class, () -> sortWords(asList("a", null)));
        refused(NullPointerException.class, () -> rotateQueue(asList(1, null)));
        refused(NullPointerException.class, () -> transpose(asList(new double[1], null)));
        refused(NullPointerException.class, () -> invert(Collections.singletonMap("a", null)));
        refused(NullPointerException.class, () -> invert(Collections.singletonMap(null, 1)));
        refused(NullPointerException.class, () -> swap(new Tuple2<>(null, "a")));
        refused(NullPointerException.class, () -> reverseNamed(Collections.singletonList(null)));
        refused(NullPointerException.class, () -> Sample.totalArea(Collections.singletonList(null)));
    }

    public static void nullFromACallback() {
        refused(NullPointerException.class, () -> Traits.greet(() -> null));
        refused(NullPointerException.class, () -> Closures.orElse(null, () -> null));
    }

    public static void aWrongClassInARawCollection() {
        List wrong = asList(1L);
        refused(ClassCastException.class, () -> sortWords(wrong));
        refused(ClassCastException.class, () -> rotateQueue(wrong));
        refused(ClassCastException.class, () -> transpose(wrong));
        refused(ClassCastException.class, () -> transpose((List) asList(new float[8])));
        refused(ClassCastException.class, () -> reverseNamed(wrong));
        refused(ClassCastException.class, () -> reverseU128s(wrong));
        refused(ClassCastException.class, () -> new Expr.Sum(wrong).evaluate());
        refused(ClassCastException.class, () -> Sample.totalArea(wrong));
        refused(ClassCastException.class, () -> swap(new Tuple2("a", "b")));
        refused(ClassCastException.class, () -> Closures.orElse(null, (java.util.function.Supplier) () -> "a"));
        try (sample.traits.Robot robot = new sample.traits.Robot()) {
            refused(ClassCastException.class, () -> sample.objects.Objects.sumBalances((List) asList(robot)));
        }
    }

    public static void aForeignImplementationOfAnEnum() {
        refused(ClassCastException.class, new Shape() {}::area);
        refused(ClassCastException.class, new Pet() {}::debug);
    }

    public static void aListThatChangesDuringTheCall() {
        List<String> shrinking = new AbstractList<String>() {
            int size = 9;

            @Override
            public String get(int index) {
                size--;
                return "a";
            }

            @Override
            public int size() {
                return size;
            }
        };
        refused(ConcurrentModificationException.class, () -> longest(shrinking, null));
        List<String> words = new ArrayList<>();
        refused(ConcurrentModificationException.class, () -> appendCount(words, () -> words.add("late")));
        refused(UnsupportedOperationException.class, () -> appendCount(Collections.emptyList(), null));
    }

    public static void oneObjectAsMutableAndShared() {
        byte[] bytes = {1};
        refused(IllegalArgumentException.class, () -> copyBytes(bytes, bytes));
        Point point = new Point(1, 2);
        refused(IllegalArgumentException.class, () -> point.addFrom(point));
        point.addFrom(new Point(1, 2));
        Check.equal(new Point(2, 4), point);
    }

    public static void aCyclicOrDeepValue() throws Exception {
        Link chain = null;
        for (int i = 0; i < 1000; i++) {
            chain = new Link(chain);
        }
        Link tooDeep = new Link(chain);
        FutureTask<Object> deep = new FutureTask<>(() -> {
            Check.equal(1000L, Values.chainLength(tooDeep.next));
            return refused(IllegalArgumentException.class, () -> Values.chainLength(tooDeep));
        });
        new Thread(null, deep, "large stack", 16 << 20).start();
        deep.get();
        Expr.Sum cycle = new Expr.Sum(new ArrayList<>());
        cycle.value.addAll(asList(cycle, cycle));
        refused(IllegalArgumentException.class, cycle::evaluate);
        FutureTask<Object> task = new FutureTask<>(() -> refused(IllegalArgumentException.class, cycle::evaluate));
        new Thread(null, task, "small stack", 256 << 10).start();
        task.get();
    }

    public static void useAfterCloseOrMove() {
        Account closed = new Account(1);
        closed.close();
        refused(IllegalStateException.class, () -> sample.objects.Objects.sumBalances(asList(closed)));
        Account moved = new Account(1);
        moved.intoBalance();
        refused(IllegalStateException.class, () -> moved.deposit(1));
    }

    public static void aPanicHasItsMessageAndRustFrames() {
        RustPanic panic = refused(RustPanic.class, () -> Faults.panicWith("oh ñ"));
        Check.equal("oh ñ", panic.getMessage());
        Check.that(Arrays.stream(panic.getStackTrace()).anyMatch(frame -> frame.toString().contains("faults.rs:9")));
        Check.equal(0L, sample.objects.Objects.liveAccounts());
    }

    public static void aCallbackThatThrows() {
        Error failure = new AssertionError();
        Runnable failing = () -> {
            throw failure;
        };
        Check.same(failure, refused(Error.class, () -> Faults.callHoldingAccount(failing)));
        Check.equal(0L, sample.objects.Objects.liveAccounts());
        Check.that(Faults.poisonsLock(failing));
    }
}
