package ironjar.rt;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedList;
import java.util.List;
import java.util.TreeSet;

final class ImportsTest {
    private static final long BLOCK = Heap.allocate(64, true);

    /** Links a call site as the backend types it. */
    private static MethodHandle link(String kind, String owner, String member, String descriptor, String shape) {
        String site = ("(" + shape.replace(':', ')')).replaceAll("[ZBbSC]", "I").replace("W", "JJ").replace("P", "Ljava/lang/Object;");
        MethodType type = MethodType.fromMethodDescriptorString(site, null);
        return Imports.link(MethodHandles.lookup(), "import", type, kind, owner, member, descriptor, shape).dynamicInvoker();
    }

    private static Object callStatic(String owner, String member, String shape, Object... arguments) throws Throwable {
        return link("static", owner, member, "", shape).invokeWithArguments(arguments);
    }

    private static long text(String text) {
        byte[] bytes = Text.encode(text);
        Memory.write(BLOCK, bytes, 0, bytes.length);
        return bytes.length;
    }

    static void testPrimitives() throws Throwable {
        Check.same(2, callStatic("java/lang/Math", "max", "II:I", 1, 2));
        Check.same(2.5, callStatic("java/lang/Math", "max", "DD:D", 1.0, 2.5));
        Check.same(null, callStatic("java/lang/Math", "max", "JJ:V", 1L, 2L));
        Check.same("true", callStatic("java/lang/String", "valueOf", "Z:P", 1));
        Check.same(1, callStatic("java/lang/Character", "isDigit", "C:Z", (int) '7'));
        Check.same("char", callStatic("host/Foreign", "pick", "C:P", 1));
        Check.same("short", callStatic("host/Foreign", "pick", "S:P", 1));
        Check.same(-1, callStatic("host/Foreign", "minusOne", ":B"));
        Check.same(255, callStatic("host/Foreign", "minusOne", ":b"));
        Check.same(65535, callStatic("host/Foreign", "shortMinusOne", ":C"));
        Check.same("a", link("static", "java/lang/String", "valueOf", "(C)Ljava/lang/String;", "I:P").invokeWithArguments(97));
    }

    static void testText() throws Throwable {
        Check.same("String", callStatic("host/Foreign", "pick", "W:P", BLOCK, 0L));
        Check.same("größe", callStatic("java/lang/String", "valueOf", "W:P", BLOCK, text("größe")));
        Object builder = link("new", "java/lang/StringBuilder", "", "", "W:P").invokeWithArguments(BLOCK, text("a"));
        link("virtual", "", "append", "", "PW:V").invokeWithArguments(builder, BLOCK, text("b"));
        Check.same("ab", builder.toString());
    }

    static void testArraysAreWrittenBack() throws Throwable {
        callStatic("java/util/Arrays", "fill", "WI:V", BLOCK, 2L, 5);
        Check.same(new int[] {5, 5}, Slices.ints(BLOCK, 2));
        Object in = new java.io.ByteArrayInputStream(new byte[] {1, 2});
        Check.same(2, link("virtual", "", "read", "", "PW:I").invokeWithArguments(in, BLOCK, 3L));
        Check.same(new byte[] {1, 2, 0}, Slices.bytes(BLOCK, 3));
        Throwable thrown = Check.throwsA(IllegalStateException.class,
                () -> callStatic("host/Foreign", "spoil", "WWW:V", BLOCK + 8, 1L, BLOCK, text("oh"), BLOCK + 16, 2L));
        Check.same("oh", thrown.getMessage());
        Check.equal(7, Memory.getInt(BLOCK + 8));
        Check.equal(8, Memory.getLong(BLOCK + 24));
    }

    static void testOverloadsByRunTimeClass() throws Throwable {
        MethodHandle pick = link("static", "host/Foreign", "pick", "", "P:P");
        for (int round = 0; round < 2; round++) {
            Check.same("String", pick.invoke((Object) ""));
            Check.same("CharSequence", pick.invoke((Object) new StringBuilder()));
            Check.same("Number", pick.invoke((Object) 1));
            Check.same("Object", pick.invoke((Object) new int[0]));
            Check.throwsA(LinkageError.class, () -> pick.invoke((Object) null));
        }
    }

    static void testManyReceiversThatAreNotPublic() throws Throwable {
        MethodHandle size = link("virtual", "", "size", "", "P:I");
        List<Integer> one = Collections.singletonList(1);
        Object[] receivers = {
            one, Arrays.asList(1), Collections.unmodifiableList(one), Collections.singleton(1), Collections.singletonMap(1, 1),
            new ArrayList<>(one), new LinkedList<>(one), new HashSet<>(one), new TreeSet<>(one),
            new HashMap<>(Collections.singletonMap(1, 1)).keySet()
        };
        for (int round = 0; round < 30; round++) {
            Check.equal(1, (int) size.invokeExact(receivers[round % receivers.length]));
        }
        Check.throwsA(NullPointerException.class, () -> size.invoke((Object) null));
        Check.same(0, link("virtual", "", "compare", "", "PPP:I").invokeWithArguments(String.CASE_INSENSITIVE_ORDER, "a", "A"));
        Check.same("[1]", link("virtual", "java/lang/Iterable", "toString", "", "P:P").invoke((Object) one));
    }

    static void testFailuresSayWhatToDo() {
        String ambiguous = Check.throwsA(LinkageError.class, () -> link("static", "java/util/Arrays", "sort", "", "W:V")).getMessage();
        Check.that(ambiguous.contains("ambiguous") && ambiguous.contains("([I)V") && ambiguous.contains("add a descriptor"));
        String unmatched = Check.throwsA(LinkageError.class, () -> link("static", "java/lang/Math", "max", "", "IJ:J")).getMessage();
        Check.that(unmatched.contains("jvm:static:java/lang/Math:max") && unmatched.contains("(JJ)J"));
        Check.throwsA(NoClassDefFoundError.class, () -> link("new", "no/Such", "", "", ":P"));
        Check.throwsA(ClassCastException.class, () -> callStatic("java/util/Collections", "reverse", "P:V", "no list"));
    }
}
