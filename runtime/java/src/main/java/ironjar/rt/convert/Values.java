package ironjar.rt.convert;

import ironjar.rt.objects.Cell;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.nio.file.Paths;
import org.rustlang.runtime.RustException;

/** Checks and converts the single values that cross in exported functions. */
public final class Values {
    private static final int WIDEST_INTEGER = 128;

    private Values() {}

    public static <T> T nonNull(T value, String what) {
        if (value == null) {
            throw new NullPointerException("Rust needs " + what + ", but got null");
        }
        return value;
    }

    static void refuse(long reason, long length) {
        throw new IllegalArgumentException(Text.decode(reason, length));
    }

    static void refuseNull(long typeName, long length) {
        nonNull(null, length == 0 ? "an object" : Text.decode(typeName, length));
    }

    static void refuseStateless() {
        throw Cell.refusal("has no Rust state: it is a mock, a proxy or a deserialized copy");
    }

    static void refuseForeignVariant(Object value) {
        throw new ClassCastException(
                value.getClass().getName() + " implements the interface of a Rust enum, but is none of its variants");
    }

    static Object className(Object object) {
        return object.getClass().getName();
    }

    static boolean isSame(Object left, Object right) {
        return left == right;
    }

    /** Never a lone surrogate, since this text is only shown. */
    static Object describe(Object object) {
        byte[] bytes = String.valueOf(object.toString()).getBytes(StandardCharsets.UTF_8);
        return new String(bytes, StandardCharsets.UTF_8);
    }

    static Object utf8(Object string) {
        return Text.encode((String) nonNull(string, "a String"));
    }

    static Object string(long text, long length) {
        return Text.decode(text, length);
    }

    static Object pathText(Object object) {
        Path path = (Path) nonNull(object, "a Path");
        if (path.getFileSystem() != FileSystems.getDefault()) {
            throw new IllegalArgumentException("the path " + path + " is not on the default file system");
        }
        return path.toString();
    }

    static Object path(Object text) {
        return Paths.get((String) text);
    }

    /** Also checks the range. */
    static long lowBits(Object object, boolean isSigned) {
        BigInteger number = (BigInteger) nonNull(object, "a BigInteger");
        int bits = number.bitLength();
        if (isSigned ? bits >= WIDEST_INTEGER : bits > WIDEST_INTEGER || number.signum() < 0) {
            throw new IllegalArgumentException((bits > 2 * WIDEST_INTEGER ? "a number of " + bits + " bits" : number)
                    + " is outside the range of Rust's " + (isSigned ? "i128" : "u128"));
        }
        return number.longValue();
    }

    static long highBits(Object number) {
        return ((BigInteger) number).shiftRight(Long.SIZE).longValue();
    }

    static Object bigInteger(long high, long low, boolean isSigned) {
        byte[] bytes =
                ByteBuffer.allocate(2 * Long.BYTES).putLong(high).putLong(low).array();
        return isSigned ? new BigInteger(bytes) : new BigInteger(1, bytes);
    }

    /** Null for any other throwable. */
    static Object rustExceptionMessage(Object throwable) {
        return throwable instanceof RustException ? String.valueOf(((Throwable) throwable).getMessage()) : null;
    }
}
