package ironjar.rt.convert;

import java.util.IdentityHashMap;
import java.util.Map;

/** The Java objects that one call copies behind Rust references. */
final class Aliases {
    /** Most calls have two, which then need no table. */
    private Object first;

    private boolean isFirstMutable;
    private Object second;
    private boolean isSecondMutable;
    private Map<Object, Boolean> others;

    private Aliases() {}

    static Object create() {
        return new Aliases();
    }

    static void add(Object aliases, Object object, boolean isMutable) {
        Boolean wasMutable = ((Aliases) aliases).putIfAbsent(object, isMutable);
        if (wasMutable != null && (wasMutable || isMutable)) {
            throw new IllegalArgumentException("one " + object.getClass().getSimpleName()
                    + " was passed twice, and Rust needs one of the two exclusively");
        }
    }

    private Boolean putIfAbsent(Object object, boolean isMutable) {
        if (first == null) {
            first = object;
            isFirstMutable = isMutable;
        } else if (object == first || object == second) {
            return object == first ? isFirstMutable : isSecondMutable;
        } else if (second == null) {
            second = object;
            isSecondMutable = isMutable;
        } else {
            others = others != null ? others : new IdentityHashMap<>();
            return others.putIfAbsent(object, isMutable);
        }
        return null;
    }
}
