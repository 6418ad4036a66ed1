package ironjar.rt.imports;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * A call site whose target depends on the classes of its arguments. The first few combinations get
 * guards that the JIT inlines; later ones cost a look-up.
 */
final class ImportCache {
    private static final int MAX_GUARDS = 6;

    private final ImportRequest request;

    /** Null if they are those of the receiver's class. */
    private final List<ImportTarget> targets;

    private final MutableCallSite site;
    private final Map<List<Class<?>>, MethodHandle> known = new ConcurrentHashMap<>();
    private int guards;

    ImportCache(ImportRequest request, List<ImportTarget> targets) {
        this.request = request;
        this.targets = targets;
        MethodType type = request.type;
        MethodHandle select = ImportAdapter.find(
                        ImportCache.class, "select", MethodHandle.class, ImportCache.class, Object[].class)
                .bindTo(this)
                .asCollector(Object[].class, type.parameterCount())
                .asType(type.changeReturnType(MethodHandle.class));
        site = new MutableCallSite(MethodHandles.foldArguments(MethodHandles.exactInvoker(type), select));
    }

    CallSite site() {
        return site;
    }

    static MethodHandle select(ImportCache cache, Object[] arguments) {
        Class<?>[] classes = new Class<?>[arguments.length];
        for (int i = 0; i < arguments.length; i++) {
            if (arguments[i] != null && !cache.request.type.parameterType(i).isPrimitive()) {
                classes[i] = arguments[i].getClass();
            }
        }
        MethodHandle target = cache.known.get(Arrays.asList(classes));
        return target != null ? target : cache.learn(classes);
    }

    private MethodHandle learn(Class<?>[] classes) {
        if (request.isVirtual && classes[0] == null) {
            throw new NullPointerException("Rust called a method of a null JVM object");
        }
        List<ImportTarget> candidates = targets != null ? targets : request.targetsIn(classes[0]);
        MethodHandle target = request.choose(candidates, classes);
        if (known.putIfAbsent(Arrays.asList(classes), target) == null) {
            addGuard(target, classes, candidates.size() > 1);
        }
        return target;
    }

    private synchronized void addGuard(MethodHandle target, Class<?>[] classes, boolean isOverloaded) {
        if (guards == MAX_GUARDS) {
            return;
        }
        MethodHandle hasClass =
                ImportAdapter.find(ImportCache.class, "hasClass", boolean.class, Class.class, Object.class);
        MethodHandle guarded = target;
        for (int i = 0; i < classes.length; i++) {
            boolean decides = request.isVirtual && i == 0 ? targets == null : isOverloaded;
            if (decides && !request.type.parameterType(i).isPrimitive()) {
                MethodHandle test = MethodHandles.permuteArguments(
                        hasClass.bindTo(classes[i]), request.type.changeReturnType(boolean.class), i);
                guarded = MethodHandles.guardWithTest(test, guarded, site.getTarget());
            }
        }
        site.setTarget(guarded);
        guards++;
    }

    static boolean hasClass(Class<?> expected, Object object) {
        return (object == null ? null : object.getClass()) == expected;
    }
}
