package ironjar.rt.objects;

import ironjar.rt.faults.Faults;
import ironjar.rt.stack.Stack;
import java.util.Arrays;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** The Java objects that Rust holds as {@code fn} pointers. Each is kept for good. */
final class BoundFunctions {
    /** Above the pointer of every compiled function. */
    private static final long FIRST = 1 << 30;

    private static final int LIMIT = 1 << 20;

    private static final Map<Long, Map<Object, Long>> POINTERS_BY_THUNK = new HashMap<>();

    private static volatile BoundFunctions[] all = new BoundFunctions[16];
    private static int count;

    private final Object object;
    private final long thunk;

    private BoundFunctions(Object object, long thunk) {
        this.object = object;
        this.thunk = thunk;
    }

    static synchronized long bind(Object object, long thunk) {
        Map<Object, Long> pointers = POINTERS_BY_THUNK.computeIfAbsent(thunk, unseen -> new IdentityHashMap<>());
        Long known = pointers.get(object);
        if (known != null) {
            return known;
        }
        if (count == LIMIT) {
            throw new IllegalStateException("Rust holds " + LIMIT + " different lambdas as `fn` pointers, which is "
                    + "the limit; reuse one lambda, or take `impl Fn` in Rust");
        }
        BoundFunctions[] grown = count < all.length ? all : Arrays.copyOf(all, 2 * count);
        grown[count] = new BoundFunctions(object, thunk);
        all = grown;
        long pointer = FIRST + count++;
        pointers.put(object, pointer);
        return pointer;
    }

    /** Starts a call through a pointer that is no compiled function's, and gives the thunk's. */
    static long enter(long pointer, long sp) {
        BoundFunctions bound = find(pointer);
        if (bound == null) {
            throw Faults.badFunctionPointer(pointer);
        }
        Stack.of(sp).enteredFunction = bound.object;
        return bound.thunk;
    }

    static Object entered(long sp) {
        return Stack.of(sp).enteredFunction;
    }

    /** Null for the pointer of a compiled function. */
    static Object objectOf(long pointer) {
        BoundFunctions bound = find(pointer);
        return bound == null ? null : bound.object;
    }

    private static BoundFunctions find(long pointer) {
        BoundFunctions[] seen = all;
        return pointer >= FIRST && pointer - FIRST < seen.length ? seen[(int) (pointer - FIRST)] : null;
    }
}
