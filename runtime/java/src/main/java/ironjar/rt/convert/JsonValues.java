package ironjar.rt.convert;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.util.List;
import java.util.Map;

/** Tells what an object is as JSON. */
final class JsonValues {
    private JsonValues() {}

    /** Gives a letter that Rust knows. */
    static int kind(Object value) {
        if (value == null) {
            return '0';
        } else if (value instanceof String) {
            return 'T';
        } else if (value instanceof Boolean) {
            return 'Z';
        } else if (value instanceof Long
                || value instanceof Integer
                || value instanceof Short
                || value instanceof Byte) {
            return 'J';
        } else if (value instanceof Double || value instanceof Float) {
            return 'D';
        } else if (value instanceof Number) {
            return 'N';
        } else if (value instanceof List) {
            return '[';
        } else if (value instanceof Map) {
            return '{';
        }
        throw new IllegalArgumentException("JSON has a Map, List, String, Number, Boolean or null, and no "
                + value.getClass().getName());
    }

    /** Whether JSON's text of a number has just that value, and keeps a whole number whole. */
    static boolean isExactly(Object number, Object text) {
        if (number instanceof BigInteger) {
            return number.toString().equals(text);
        }
        return new BigDecimal(number.toString()).compareTo(new BigDecimal((String) text)) == 0;
    }
}
