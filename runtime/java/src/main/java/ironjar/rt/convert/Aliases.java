package ironjar.rt.convert;

import java.util.IdentityHashMap;
import java.util.Map;

/** The Java objects that one call copies behind Rust references. */
final class Aliases {
    private final Map<Object, Boolean> isMutable = new IdentityHashMap<>(4);

    private Aliases() {}

    static Object create() {
        return new Aliases();
    }

    static void add(Object aliases, Object object, boolean isMutable) {
        Boolean wasMutable = ((Aliases) aliases).isMutable.put(object, isMutable);
        if (wasMutable != null && (wasMutable || isMutable)) {
            throw new IllegalArgumentException("one " + object.getClass().getSimpleName()
                    + " was passed twice, and Rust needs one of the two exclusively");
        }
    }
}
