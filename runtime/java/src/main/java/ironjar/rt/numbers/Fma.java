package ironjar.rt.numbers;

import ironjar.rt.boot.Reflection;
import ironjar.rt.stack.Probes;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.math.BigDecimal;

/** {@code a * b + c} with one rounding: by Math.fma, and on JDK 8 by exact arithmetic. */
final class Fma {
    private static boolean isPrepared;

    private Fma() {}

    static double fma(double a, double b, double c) {
        prepare();
        if (Jdk.DOUBLE == null) {
            return isSpecial(a, b, c) ? special(a, b, c) : exact(a, b, c).doubleValue();
        }
        try {
            return (double) Jdk.DOUBLE.invokeExact(a, b, c);
        } catch (Throwable thrown) {
            throw Reflection.rethrow(thrown);
        }
    }

    static float fma(float a, float b, float c) {
        prepare();
        if (Jdk.FLOAT == null) {
            return isSpecial(a, b, c) ? (float) special(a, b, c) : exact(a, b, c).floatValue();
        }
        try {
            return (float) Jdk.FLOAT.invokeExact(a, b, c);
        } catch (Throwable thrown) {
            throw Reflection.rethrow(thrown);
        }
    }

    /** An overflow in a static initialiser, ours or the JDK's, would break its class for good. */
    private static void prepare() {
        if (!isPrepared) {
            Probes.beforeJava();
            isPrepared = Jdk.DOUBLE != null || exact(0.1, 0.1, 0.1).doubleValue() > 0;
        }
    }

    /** BigDecimal has no infinity, NaN or negative zero. */
    private static boolean isSpecial(double a, double b, double c) {
        return a == 0 || b == 0 || !Double.isFinite(a) || !Double.isFinite(b) || !Double.isFinite(c);
    }

    private static double special(double a, double b, double c) {
        boolean productIsFinite = Double.isFinite(a) && Double.isFinite(b);
        return productIsFinite && !Double.isFinite(c) ? c : a * b + c;
    }

    private static BigDecimal exact(double a, double b, double c) {
        return new BigDecimal(a).multiply(new BigDecimal(b)).add(new BigDecimal(c));
    }

    private static final class Jdk {
        static final MethodHandle DOUBLE = find(double.class);
        static final MethodHandle FLOAT = find(float.class);

        private static MethodHandle find(Class<?> type) {
            try {
                MethodType signature = MethodType.methodType(type, type, type, type);
                return MethodHandles.lookup().findStatic(Math.class, "fma", signature);
            } catch (ReflectiveOperationException jdk8) {
                return null;
            }
        }
    }
}
