package ironjar.rt.kotlin;

import ironjar.rt.boot.Reflection;
import ironjar.rt.convert.Unsigned;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import kotlin.UByte;
import kotlin.UInt;
import kotlin.ULong;
import kotlin.UShort;
import kotlin.Unit;
import kotlin.time.Duration;
import org.rustlang.runtime.RustStream;

/**
 * The boxed values that Kotlin and Java see differently. A conversion's low byte is {@link #NONE},
 * {@link #UNIT}, {@link #FLOW}, {@link #DURATION}, or the descriptor of an unsigned integer's bits. A flow
 * has its items' above that.
 */
final class Conversions {
    static final int NONE = 'L';
    static final int UNIT = 'V';
    private static final int FLOW = 'F';
    private static final int DURATION = 'D';

    private static final String VALUE_CLASSES = "BSIJD";
    private static final MethodHandle[] BOX = new MethodHandle[VALUE_CLASSES.length()];
    private static final MethodHandle[] UNBOX = new MethodHandle[VALUE_CLASSES.length()];

    static {
        Class<?>[] boxes = {UByte.class, UShort.class, UInt.class, ULong.class, Duration.class};
        Class<?>[] primitives = {byte.class, short.class, int.class, long.class, long.class};
        MethodHandles.Lookup lookup = MethodHandles.publicLookup();
        MethodType erased = MethodType.genericMethodType(1);
        try {
            // Java cannot spell these names.
            for (int i = 0; i < boxes.length; i++) {
                MethodType boxing = MethodType.methodType(boxes[i], primitives[i]);
                BOX[i] = lookup.findStatic(boxes[i], "box-impl", boxing).asType(erased);
                UNBOX[i] = lookup.findVirtual(boxes[i], "unbox-impl", MethodType.methodType(primitives[i]))
                        .asType(erased);
            }
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("Kotlin's value classes are not as expected", e);
        }
    }

    private Conversions() {}

    static Object toKotlin(Object value, int conversion) {
        if (conversion == UNIT) {
            return Unit.INSTANCE;
        }
        if (conversion == NONE || value == null) {
            return value;
        }
        if ((byte) conversion == FLOW) {
            return StreamFlow.once((RustStream<?>) value, conversion >>> Byte.SIZE);
        }
        return apply(BOX, conversion, bits(value, conversion));
    }

    static Object toJava(Object value, int conversion) {
        if (conversion == UNIT) {
            return null;
        }
        if (conversion == NONE || value == null) {
            return value;
        }
        if ((byte) conversion == FLOW) {
            return FlowStream.of(value, conversion >>> Byte.SIZE);
        }
        if (conversion == DURATION) {
            return Durations.toJava((Long) apply(UNBOX, conversion, value));
        }
        long unsigned = Unsigned.valueOf((Number) apply(UNBOX, conversion, value));
        return conversion == 'B' || conversion == 'S' ? (Object) (int) unsigned : (Object) unsigned;
    }

    private static Object bits(Object value, int conversion) {
        switch (conversion) {
            case 'B':
                return Unsigned.toByte((Integer) value);
            case 'S':
                return Unsigned.toShort((Integer) value);
            case 'I':
                return Unsigned.toInt((Long) value);
            case DURATION:
                return Durations.toKotlin(value);
            default:
                return value;
        }
    }

    private static Object apply(MethodHandle[] handles, int conversion, Object value) {
        try {
            return handles[VALUE_CLASSES.indexOf(conversion)].invokeExact(value);
        } catch (Throwable thrown) {
            throw Reflection.rethrow(thrown);
        }
    }
}
